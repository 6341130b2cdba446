/** A Sokoban level, the positions on it, and the moves between them. */
@NullMarked
package dev.clew.puzzle.sokoban.board;

import org.jspecify.annotations.NullMarked;
