/** Game levels: mazes with coins, keys, doors, locks, one-way cells, ice or portals. */
@NullMarked
package dev.clew.puzzle.maze.level;

import org.jspecify.annotations.NullMarked;
