/** Sokoban: a player pushes boxes onto targets, in the fewest moves or the fewest pushes. */
@NullMarked
package dev.clew.puzzle.sokoban;

import org.jspecify.annotations.NullMarked;
