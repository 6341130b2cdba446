/** A game level's map, and how a player moves over it. */
@NullMarked
package dev.clew.puzzle.maze.level.rules;

import org.jspecify.annotations.NullMarked;
