package dev.clew.puzzle.sokoban.solver;

import dev.clew.puzzle.sokoban.board.Objective;
import dev.clew.puzzle.sokoban.board.Placement;
import dev.clew.puzzle.sokoban.board.Walks;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import org.jspecify.annotations.Nullable;

/**
 * What all searches of one start share: the level, its distances, and the best solution found so
 * far. Unlike the search's bounds, it also keeps a solution that is over {@code maxMoves}: that one
 * still shows that the level is not unsolvable.
 */
final class SharedSolve {
  final Placement start;
  final Objective objective;
  final Search search;
  final BoxDistances distances;
  private int @Nullable [] best;
  private long bestCost = Long.MAX_VALUE;

  SharedSolve(Placement start, Objective objective, Search search) {
    this.start = start;
    this.objective = objective;
    this.search = search;
    distances = new BoxDistances(start, search.budget());
  }

  /** Takes a cheaper solution, as two halves that are each listed from their meeting. */
  void offer(int[] pushes, int[] pulls) {
    int[] steps =
        search
            .budget()
            .scoped(() -> Walks.stepsThroughMeeting(start, pushes, pulls, search.budget()));
    best = steps;
    bestCost = objective.costOf(steps);
    search.bounds().offer(steps, bestCost);
  }

  boolean hasSolution() {
    return best != null;
  }

  long bestCost() {
    return bestCost;
  }

  /** The outcome, once it is proved that nothing is cheaper. */
  Outcome asProved() {
    return best == null ? Outcome.exhausted() : Outcome.optimal(best);
  }
}
