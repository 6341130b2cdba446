package dev.clew.search.budget;

import java.util.function.BooleanSupplier;

/**
 * The time and work that a {@link Budget} begins with.
 *
 * @param searchNanos time for searching. Waits for a table or for memory do not count.
 * @param expiryNanos time in all, waits included
 * @param steps units of work, each about one child state generated, or ten nanoseconds. Unlike
 *     time, the count does not depend on the machine or its load.
 * @param mayWait whether to wait for a table. If not, the need for one counts as running out of
 *     steps.
 */
public record Allowance(
    long searchNanos, long expiryNanos, long steps, boolean mayWait, BooleanSupplier cancelled) {
  public static final long ANY_STEPS = Long.MAX_VALUE;

  /** More than a century, and still safe to add to a clock reading. */
  public static final long NO_EXPIRY = Long.MAX_VALUE / 2;

  /** About the longest that the search can run. */
  public long longestNanos() {
    return Math.min(Math.min(searchNanos, expiryNanos), Math.min(steps, ANY_STEPS / 10) * 10);
  }

  public static Allowance ofMillis(long millis) {
    return new Allowance(millis * 1_000_000, NO_EXPIRY, ANY_STEPS, true, () -> false);
  }
}
