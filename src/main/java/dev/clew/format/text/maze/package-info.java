/** Mazes in text files: drawings, tables of cells, and the Moving AI benchmarks. */
@NullMarked
package dev.clew.format.text.maze;

import org.jspecify.annotations.NullMarked;
