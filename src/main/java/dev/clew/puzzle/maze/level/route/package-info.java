/** Solves a game level on the graph between its items, and not cell by cell. */
@NullMarked
package dev.clew.puzzle.maze.level.route;

import org.jspecify.annotations.NullMarked;
