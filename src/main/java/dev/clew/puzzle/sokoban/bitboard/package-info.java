/** Breadth-first search of Sokoban levels that fit in 64 bits, a set of cells at a time. */
@NullMarked
package dev.clew.puzzle.sokoban.bitboard;

import org.jspecify.annotations.NullMarked;
