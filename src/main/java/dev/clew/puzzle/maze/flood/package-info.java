/** The fewest straight steps, found 64 cells at a time. */
@NullMarked
package dev.clew.puzzle.maze.flood;

import org.jspecify.annotations.NullMarked;
