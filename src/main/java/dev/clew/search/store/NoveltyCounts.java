package dev.clew.search.store;

import dev.clew.search.budget.Budget;

/**
 * Counts how often a search has met each feature of a state, so that it can try the states with
 * rare features first. Features are hashed, and two may share a count.
 */
public final class NoveltyCounts {
  private static final int HASH_BITS = 16;

  private final int[] counts;

  public NoveltyCounts(Budget budget) {
    counts = budget.newInts(1 << HASH_BITS);
  }

  /** Counts a feature. Returns 0 if it is new, and one more for each doubling of its count. */
  public long staleness(long feature) {
    int seen = counts[(int) ((feature * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - HASH_BITS))]++;
    return (long) Integer.SIZE - Integer.numberOfLeadingZeros(seen);
  }
}
