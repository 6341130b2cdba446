/** Sliding tiles on any rectangle: rules, parity, estimates, pattern databases and searches. */
@NullMarked
package dev.clew.puzzle.tiles;

import org.jspecify.annotations.NullMarked;
