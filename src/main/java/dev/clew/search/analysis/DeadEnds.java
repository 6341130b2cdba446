package dev.clew.search.analysis;

import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.budget.Budget;
import dev.clew.search.store.PagedLongs;
import java.util.Optional;

/** Looks for a position that legal moves can reach and that has no solution. */
public final class DeadEnds {
  private static final int NONE = -1;

  private DeadEnds() {}

  /**
   * The moves to such a position, or empty if there is none. The graph is looked over each time
   * that it has doubled, so a trap near the start is found however large the rest is.
   */
  public static Optional<int[]> find(StateSpace space, Search search) {
    StateGraph graph = new StateGraph(space, false, true, search);
    boolean complete = false;
    for (long nodes = 64; !complete; nodes *= 2) {
      complete = graph.exploreUpTo(nodes);
      int stuck = search.budget().scoped(() -> firstWithNoWayOn(graph, search.budget()));
      if (stuck != NONE) {
        return Optional.of(graph.movesTo(stuck));
      }
    }
    return Optional.empty();
  }

  private static int firstWithNoWayOn(StateGraph graph, Budget budget) {
    PagedLongs distances = graph.distances();
    for (int node = 0; node < graph.size(); node++) {
      if (distances.get(node) == 0) {
        return node;
      }
      budget.spend(1);
    }
    return NONE;
  }
}
