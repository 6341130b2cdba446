/**
 * Mazes in text files. {@link dev.clew.format.text.maze.MazeFile} reads drawings and tables of
 * cells, and {@link dev.clew.format.text.maze.Scenarios} the Moving AI benchmarks.
 */
@NullMarked
package dev.clew.format.text.maze;

import org.jspecify.annotations.NullMarked;
