package dev.clew.search;

import dev.clew.search.budget.Budget;
import dev.clew.search.budget.LimitReached;
import java.util.Objects;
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

  /** Runs a method to its end or to a limit, and draws the conclusions that its bounds allow. */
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
    if (bounds.areClosed()) {
      return Outcome.optimal(Objects.requireNonNull(bounds.best()));
    }
    if (outcome instanceof Outcome.OverMaxMoves) {
      bounds.proveAtLeast(bounds.maxMoves() + 1L);
    }
    return outcome instanceof Outcome.Stopped && bounds.rulesOut(bounds.lower())
        ? new Outcome.OverMaxMoves()
        : outcome;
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
