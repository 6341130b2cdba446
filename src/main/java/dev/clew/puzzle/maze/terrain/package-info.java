/** A* for maps whose cells differ in cost. */
@NullMarked
package dev.clew.puzzle.maze.terrain;

import org.jspecify.annotations.NullMarked;
