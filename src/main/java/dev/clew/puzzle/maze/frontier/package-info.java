/** The priority queue that the A* searches over a grid share. */
@NullMarked
package dev.clew.puzzle.maze.frontier;

import org.jspecify.annotations.NullMarked;
