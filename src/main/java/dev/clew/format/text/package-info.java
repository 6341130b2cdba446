/** Puzzles in plain text: drawn mazes, and the formats of judges and benchmarks. */
@NullMarked
package dev.clew.format.text;

import org.jspecify.annotations.NullMarked;
