package dev.clew.search;

import java.util.function.BooleanSupplier;

/**
 * What one search may use.
 *
 * @param deadline a {@link System#nanoTime} value
 * @param steps units of work, each about one child state generated. Unlike time, the count does not
 *     depend on the machine or its load.
 */
public record Budget(long deadline, long bytes, long steps, BooleanSupplier cancelled) {
  public static final long ANY_STEPS = Long.MAX_VALUE;

  /** Keeps every index into an array of longs within an int. */
  public static final long MAX_BYTES = 8L << 30;

  public Budget {
    bytes = Math.min(bytes, MAX_BYTES);
  }

  public static Budget of(long millis, long bytes) {
    return new Budget(System.nanoTime() + millis * 1_000_000, bytes, ANY_STEPS, () -> false);
  }

  /** A budget that counts steps is for a short try, after which the search is run in full. */
  public boolean isFirstAttempt() {
    return steps != ANY_STEPS;
  }

  public Budget extendedBy(long nanos) {
    return new Budget(deadline + nanos, bytes, steps, cancelled);
  }
}
