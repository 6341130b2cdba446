/** What lets a search leave positions out: deadlocks, lower bounds, corrals and symmetry. */
@NullMarked
package dev.clew.puzzle.sokoban.pruning;

import org.jspecify.annotations.NullMarked;
