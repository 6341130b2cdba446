/** Draws new mazes of a given par. */
@NullMarked
package dev.clew.puzzle.maze.carve;

import org.jspecify.annotations.NullMarked;
