/** Short solutions with no proof, for when time runs out. */
@NullMarked
package dev.clew.puzzle.tiles.beam;

import org.jspecify.annotations.NullMarked;
