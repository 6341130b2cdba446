package dev.clew.puzzle.pieces;

import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.search.budget.Allowance;
import java.util.List;
import java.util.Optional;

/**
 * Chooses among the general algorithms. Where pieces seldom block each other the estimate is good,
 * and A* goes almost straight to the goal. Where they do, breadth-first search wins, at a tenth of
 * the cost a state. Only trying tells which, so each gets a growing number of steps; counting
 * steps, not time, keeps the answer the same on every machine.
 */
final class Strategy {
  private static final double FEW_ARRANGEMENTS = 50_000;
  private static final double EXHAUSTIBLE_ARRANGEMENTS = 1e8;

  private interface Method {
    Outcome solve(StateSpace space, Search search);
  }

  private record Turn(Method method, long steps) {}

  private Strategy() {}

  static Outcome solve(StateSpace space, double arrangements, Search search) {
    Method blind = space.goal() == null ? Algorithm.BFS::solve : Algorithm::solveFromBothEnds;
    for (Turn turn : turns(blind, arrangements)) {
      Optional<Outcome> outcome =
          search.budget().tryFor(turn.steps(), () -> turn.method().solve(space, search));
      if (outcome.isPresent()) {
        return outcome.get();
      }
    }
    // The others have run out of memory, which this one hardly needs.
    return Algorithm.IDASTAR.solve(space, search);
  }

  private static List<Turn> turns(Method blind, double arrangements) {
    Turn blindToTheEnd = new Turn(blind, Allowance.ANY_STEPS);
    Turn glance = new Turn(Algorithm.ASTAR::solve, 200_000);
    if (arrangements <= FEW_ARRANGEMENTS) {
      return List.of(blindToTheEnd);
    }
    if (arrangements <= EXHAUSTIBLE_ARRANGEMENTS) {
      return List.of(glance, blindToTheEnd);
    }
    return List.of(
        glance,
        new Turn(blind, 3_000_000),
        new Turn(Algorithm.ASTAR::solve, 6_000_000),
        new Turn(blind, 400_000_000),
        new Turn(Algorithm.ASTAR::solve, Allowance.ANY_STEPS));
  }
}
