package dev.clew.solve;

import dev.clew.search.budget.Allowance;
import java.util.function.BooleanSupplier;

/**
 * How a caller wants one try at a request to be run.
 *
 * @param steps the work after which it gives up, or {@link Allowance#ANY_STEPS}
 * @param isLast whether it may wait for a table. Any other attempt gives up instead.
 * @param urgent whether it takes memory from long searches when there is none free
 * @param cancelled asked every few tens of microseconds, on the solving thread
 */
public record Attempt(long steps, boolean isLast, boolean urgent, BooleanSupplier cancelled) {
  /** Runs until the request's own limits. */
  public static Attempt full(boolean urgent, BooleanSupplier cancelled) {
    return new Attempt(Allowance.ANY_STEPS, true, urgent, cancelled);
  }

  /** A short try, to be followed by a longer one if it is not enough. */
  public static Attempt limitedTo(long steps, BooleanSupplier cancelled) {
    return new Attempt(steps, false, true, cancelled);
  }
}
