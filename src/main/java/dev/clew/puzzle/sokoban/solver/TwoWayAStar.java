package dev.clew.puzzle.sokoban.solver;

import dev.clew.puzzle.sokoban.board.Objective;
import dev.clew.search.Outcome;
import java.util.Optional;

/**
 * The exact search: A* from both ends, in the form known as BAE*.
 *
 * <p>A node's key is twice its cost, plus the bound to the far end, less the bound back to its own
 * end. A solution not yet found runs through an open node of each end. Both bounds are consistent,
 * so the way between those two is no shorter than either bound's change along it. Adding up, the
 * solution costs at least half the sum of the two least keys. With exact bounds this goes straight
 * to the goal as A* does, and with weak ones it meets in the middle.
 */
final class TwoWayAStar extends TwoWaySearch {
  private final NodeBuckets pushed;
  private final NodeBuckets pulled;

  TwoWayAStar(SharedSolve shared) {
    super(shared);
    pushed = new NodeBuckets(budget);
    pulled = new NodeBuckets(budget);
    openEnds();
  }

  /** Goes on for about so many steps. Empty where that does not settle the level. */
  Optional<Outcome> advance(long steps) {
    long stop = budget.stepsUsed() + steps;
    while (pushed.size() > 0 && pulled.size() > 0 && lowerBound() < shared.bestCost()) {
      if (shared.search.bounds().rulesOut(lowerBound())) {
        return Optional.of(new Outcome.OverMaxMoves());
      }
      if (budget.stepsUsed() >= stop) {
        return Optional.empty();
      }
      SearchEnd end = pushed.size() <= pulled.size() ? forward : backward;
      int node = queueOf(end).removeLeast();
      if (visit(node, end)) {
        generateAll(node, end.listMoves(shared.objective), end);
      }
    }
    return Optional.of(shared.asProved());
  }

  private NodeBuckets queueOf(SearchEnd end) {
    return end == forward ? pushed : pulled;
  }

  /**
   * A push takes a box to the other colour of a chessboard, so all solutions' pushes share a
   * parity.
   */
  private long lowerBound() {
    long bound = (1L + pushed.leastKey() + pulled.leastKey()) / 2;
    long oddOneOut = (bound ^ shared.distances.firstBound()) & 1;
    return shared.objective == Objective.PUSHES ? bound + oddOneOut : bound;
  }

  @Override
  void open(int node, int move, SearchEnd end) {
    int set = nodes.set(node);
    int ahead = sets.bound(set, end.heading);
    int behind = boundOf(set, end.heading.reverse(), move, end);
    queueOf(end).add(Math.toIntExact(2 * nodes.cost(node) + ahead - behind), node);
  }

  @Override
  boolean supersedes(long cost, long otherCost) {
    return cost <= otherCost;
  }
}
