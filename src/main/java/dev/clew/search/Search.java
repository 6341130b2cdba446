package dev.clew.search;

import dev.clew.search.budget.Budget;
import dev.clew.search.budget.LimitReached;
import java.util.function.Supplier;

/**
 * One search for one optimum. It brings together the request's {@link Budget}, this search's own
 * {@link Bounds}, and the statistics that a result reports.
 */
public final class Search {
  private final Budget budget;
  private final Bounds bounds;
  private String method = "none";
  private long expanded;

  public Search(Budget budget, int maxMoves) {
    this.budget = budget;
    this.bounds = new Bounds(maxMoves);
  }

  public Search(Budget budget) {
    this(budget, Bounds.ANY_LENGTH);
  }

  public Budget budget() {
    return budget;
  }

  public Bounds bounds() {
    return bounds;
  }

  /**
   * Runs a method to its end or to a limit. The bounds may then settle more than the method did: a
   * solution that meets the lower bound is optimal, and a lower bound above {@code maxMoves} proves
   * that there is no solution within it.
   */
  public Outcome run(Supplier<Outcome> solver) {
    Outcome outcome;
    try {
      outcome = budget.scoped(solver);
    } catch (LimitReached stop) {
      outcome = new Outcome.Stopped(stop.limit());
    }
    if (outcome instanceof Outcome.Solved solved && solved.optimal()) {
      boolean tooLong = solved.moves().length > bounds.maxMoves();
      return tooLong && bounds.rulesOut(solved.moves().length)
          ? new Outcome.OverMaxMoves()
          : solved;
    }
    if (outcome instanceof Outcome.OverMaxMoves) {
      bounds.proveAtLeast(bounds.maxMoves() + 1L);
    } else if (outcome instanceof Outcome.Stopped && bounds.rulesOut(bounds.lower())) {
      outcome = new Outcome.OverMaxMoves();
    }
    return bounds.provedOptimum().orElse(outcome);
  }

  /** Counts one state whose moves were generated. */
  public void countExpansion(int children) {
    countExpansions(1, children + 1);
  }

  /** Counts states expanded together, and spends the steps that they took. */
  public void countExpansions(long states, long steps) {
    expanded += states;
    budget.spend(steps);
  }

  public long expanded() {
    return expanded;
  }

  /** Names the method for the result's statistics. The last name given stands. */
  public void using(String name) {
    method = name;
  }

  public String method() {
    return method;
  }
}
