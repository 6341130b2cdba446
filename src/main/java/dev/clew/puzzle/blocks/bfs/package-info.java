/** The fast breadth-first search, for puzzles whose state is one word. */
@NullMarked
package dev.clew.puzzle.blocks.bfs;

import org.jspecify.annotations.NullMarked;
