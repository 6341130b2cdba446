/** Benchmarks of speed and memory, each run by {@code src/bench/run NAME}. */
@NullMarked
package dev.clew.bench;

import org.jspecify.annotations.NullMarked;
