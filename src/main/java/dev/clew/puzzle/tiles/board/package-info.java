/** A board in the terms that every search shares, and the heuristic that needs no table. */
@NullMarked
package dev.clew.puzzle.tiles.board;

import org.jspecify.annotations.NullMarked;
