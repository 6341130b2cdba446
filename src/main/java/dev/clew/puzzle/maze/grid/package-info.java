/** A maze's map, the steps over it, and a trip from a start to goals. It holds no search. */
@NullMarked
package dev.clew.puzzle.maze.grid;

import org.jspecify.annotations.NullMarked;
