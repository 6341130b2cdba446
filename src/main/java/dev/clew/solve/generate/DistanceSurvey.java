package dev.clew.solve.generate;

import dev.clew.puzzle.Puzzle;
import dev.clew.search.analysis.StateGraph;
import dev.clew.search.budget.Allowance;
import dev.clew.search.budget.Budget;
import dev.clew.search.store.PagedLongs;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Explores all that a start can reach, works out every position's distance to the goal, and picks
 * among those at the par. The two 8-puzzles of 31 moves, say, are too rare to meet by chance.
 */
final class DistanceSurvey {
  /** More would not fit a search's memory on a small heap. */
  private static final long MOST_POSITIONS = 1 << 21;

  /** What placing a start, or checking one, costs in positions explored. */
  private static final int PLACING = 16;

  private static final int CHECKING = 32;

  private static final int LEAST_CHECKS = 8;

  private final Puzzle template;
  private final Judge judge;
  private final Random random;
  private final Budget budget;

  /** The one goal of a puzzle whose moves can be taken back, or else null. */
  private final @Nullable Puzzle goal;

  private long effortLeft;
  private boolean overflowed;
  private boolean sawEveryStart;

  DistanceSurvey(Puzzle template, @Nullable Puzzle goal, Judge judge, Random random) {
    this.template = template;
    this.judge = judge;
    this.random = random;
    budget = judge.totals.budget();
    this.goal = goal;
  }

  /**
   * Explores about so many positions. A puzzle with no single goal gets a quarter of that: its
   * surveys begin at random starts, and can prove nothing.
   */
  Optional<Judge.Accepted> run(long effort) {
    long positions = goal != null ? effort : effort / 4;
    Optional<Judge.Accepted> found = Optional.empty();
    // A survey from the goal that has overflowed at the largest size would only do so again.
    overflowed &= goal != null && positions > 2 * MOST_POSITIONS;
    for (effortLeft = positions;
        effortLeft > 0 && found.isEmpty() && !overflowed && !sawEveryStart;
        effortLeft -= PLACING) {
      budget.spend(PLACING);
      Puzzle origin = goal != null ? goal : template.withStart(random::nextInt);
      if (origin != null) {
        var tried =
            budget.tryFor(
                Allowance.ANY_STEPS, () -> around(origin, Math.min(positions, MOST_POSITIONS)));
        overflowed |= tried.isEmpty();
        found = tried.orElse(found);
      }
    }
    return found;
  }

  /**
   * Whether it has checked every start at the par. Only a survey from the one goal can: where moves
   * can be taken back, that reaches every solvable start.
   */
  boolean sawEveryStart() {
    return sawEveryStart;
  }

  private Optional<Judge.Accepted> around(Puzzle origin, long most) {
    Puzzle.Weights weights = origin.weights().orElse(null);
    StateGraph graph =
        new StateGraph(origin.space(judge.totals), weights != null, false, judge.totals);
    overflowed = !graph.exploreUpTo(most);
    effortLeft -= graph.size();
    if (overflowed) {
      return Optional.empty();
    }
    PagedLongs distances = graph.distances();
    int[] atPar =
        IntStream.range(0, graph.size())
            .filter(node -> distances.get(node) > 0 && isNearPar(distances.get(node) - 1, weights))
            .toArray();
    int left = atPar.length;
    // Even a survey that used up the effort gets a few checks.
    for (int checks = 0; left > 0 && (effortLeft > 0 || checks < LEAST_CHECKS); checks++) {
      effortLeft -= CHECKING;
      int pick = random.nextInt(left);
      Optional<Judge.Accepted> found = judge.check(origin.startingAt(graph.stateOf(atPar[pick])));
      if (found.isPresent()) {
        return found;
      }
      atPar[pick] = atPar[--left];
    }
    sawEveryStart = goal != null && left == 0;
    effortLeft = goal != null ? 0 : effortLeft;
    return Optional.empty();
  }

  /**
   * A space may round its costs, so this is far looser than any rounding: it misses no start at the
   * par. The {@link Judge} checks the exact cost.
   */
  private boolean isNearPar(long distance, Puzzle.@Nullable Weights weights) {
    return weights == null
        ? distance == judge.par
        : Math.abs(weights.bound(distance) - judge.par) <= 1e-6 * judge.par;
  }
}
