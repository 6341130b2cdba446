package dev.clew.puzzle.sokoban.solver;

import dev.clew.search.budget.Budget;
import org.jspecify.annotations.Nullable;

/**
 * Runs one {@link WeightedSearch} after another, each with less weight on the bound than the last.
 * The first finds some solution soon, and the others look for cheaper ones.
 */
final class AnytimeSearch {
  private static final int[] WEIGHTS = {64, 8, 4, 2};

  private final SharedSolve shared;
  private final Budget budget;
  private int round;
  private @Nullable WeightedSearch running;
  private long bytesHeld;

  AnytimeSearch(SharedSolve shared) {
    this.shared = shared;
    budget = shared.search.budget();
  }

  /** If it is done and there is no solution, it has searched every position. */
  boolean isDone() {
    return round == WEIGHTS.length;
  }

  /** Goes on for about so many steps, unless it is done. */
  void advance(long steps) {
    if (isDone()) {
      return;
    }
    long bytesBefore = budget.bytesLeft();
    if (running == null) {
      running = new WeightedSearch(WEIGHTS[round], shared);
    }
    boolean ended = running.advance(steps);
    bytesHeld += bytesBefore - budget.bytesLeft();
    if (ended) {
      round = shared.hasSolution() ? round + 1 : WEIGHTS.length;
      forget();
    }
  }

  /** Drops the running search, and gives its memory back. */
  void forget() {
    running = null;
    budget.release(bytesHeld);
    bytesHeld = 0;
  }
}
