package dev.clew.search;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a search knows of the optimum so far: a proved lower bound, and the best solution found.
 * Both are costs in the units of the puzzle's {@link StateSpace}, which are moves unless it weighs
 * them.
 */
public final class Bounds {
  public static final int ANY_LENGTH = Integer.MAX_VALUE;

  private final int maxMoves;
  private long lower;
  private long upper = Long.MAX_VALUE;
  private int @Nullable [] best;

  /** {@code maxMoves} must be {@link #ANY_LENGTH} unless every move costs 1. */
  Bounds(int maxMoves) {
    this.maxMoves = maxMoves;
  }

  /** Records that no solution costs less than this. */
  public void proveAtLeast(long cost) {
    lower = Math.max(lower, cost);
  }

  /** Records a lower bound, and tells whether it rules out a solution within {@link #maxMoves}. */
  public boolean rulesOut(long provedCost) {
    proveAtLeast(provedCost);
    return maxMoves != ANY_LENGTH && provedCost > maxMoves;
  }

  /**
   * Keeps a solution, if it is the cheapest yet and within {@link #maxMoves}, in case of a stop.
   */
  public void offer(int[] moves, long cost) {
    if ((best == null || cost < upper) && moves.length <= maxMoves) {
      best = moves;
      upper = cost;
    }
  }

  /** Whether the best solution meets the lower bound, and so is optimal. */
  public boolean areClosed() {
    return upper <= lower;
  }

  /** The best solution, if the bounds have closed on it. */
  public Optional<Outcome> provedOptimum() {
    return best != null && areClosed() ? Optional.of(Outcome.optimal(best)) : Optional.empty();
  }

  public int maxMoves() {
    return maxMoves;
  }

  public long lower() {
    return lower;
  }

  /** The best solution's cost, or the largest long where there is none. */
  public long upper() {
    return upper;
  }

  public int @Nullable [] best() {
    return best;
  }
}
