/** Grid mazes, with or without terrain costs and diagonal steps. */
@NullMarked
package dev.clew.puzzle.maze;

import org.jspecify.annotations.NullMarked;
