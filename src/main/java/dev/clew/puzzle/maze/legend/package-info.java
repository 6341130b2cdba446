/** What the values in a request's grid mean. */
@NullMarked
package dev.clew.puzzle.maze.legend;

import org.jspecify.annotations.NullMarked;
