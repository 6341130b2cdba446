/** Reads and checks a request's maze. */
@NullMarked
package dev.clew.puzzle.maze.read;

import org.jspecify.annotations.NullMarked;
