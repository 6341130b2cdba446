/** What the A* searches over a grid share: exact costs, the frontier and the heuristic. */
@NullMarked
package dev.clew.puzzle.maze.astar;

import org.jspecify.annotations.NullMarked;
