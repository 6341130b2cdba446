/**
 * Many trips over cells of one cost. {@code SubgoalScanner} makes a graph of the cells at walls'
 * corners, {@code Contraction} shrinks it to a core, and {@code HierarchySearch} answers from that.
 */
@NullMarked
package dev.clew.puzzle.maze.subgoal;

import org.jspecify.annotations.NullMarked;
