/** Sliding tiles on any rectangle: the kind, its game, and the choice of method. */
@NullMarked
package dev.clew.puzzle.tiles;

import org.jspecify.annotations.NullMarked;
