/** Minimum-cost matching: a heuristic for puzzles whose pieces are interchangeable. */
@NullMarked
package dev.clew.search.matching;

import org.jspecify.annotations.NullMarked;
