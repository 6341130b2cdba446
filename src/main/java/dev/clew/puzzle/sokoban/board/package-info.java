/** A Sokoban level, the positions on it, and proofs that a position is lost. */
@NullMarked
package dev.clew.puzzle.sokoban.board;

import org.jspecify.annotations.NullMarked;
