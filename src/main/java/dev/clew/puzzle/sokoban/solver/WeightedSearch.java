package dev.clew.puzzle.sokoban.solver;

import dev.clew.puzzle.sokoban.board.Objective;
import dev.clew.search.store.NoveltyCounts;
import dev.clew.search.store.PagedHeap;
import java.util.Arrays;

/**
 * Looks for a cheaper solution than the best known, and proves nothing of it. It is A* with the
 * bound weighted up, and it expands each position once, whatever the cost that it is reached at.
 *
 * <p>Such a search easily sinks into a deadlock that it cannot see, and tries endless moves of
 * other boxes there. So nodes are ordered first by novelty: by how seldom the search has had the
 * same bound with the player on the same cell.
 */
final class WeightedSearch extends TwoWaySearch {
  /** A visit makes about this many children. The node is opened again for the rest. */
  private static final int CHILDREN_PER_VISIT = 16;

  private static final int HEAP_STEPS = 16;

  private final int weight;
  private final long costToBeat;

  /** Moves in the low half, and what to sort them by in the high half. */
  private final long[] ranked;

  private final NoveltyCounts novelty;

  private final PagedHeap pushed;
  private final PagedHeap pulled;
  private boolean forwardsTurn;

  WeightedSearch(int weight, SharedSolve shared) {
    super(shared);
    this.weight = weight;
    costToBeat = shared.bestCost();
    ranked = new long[forward.moves.length];
    novelty = new NoveltyCounts(budget);
    pushed = new PagedHeap(budget);
    pulled = new PagedHeap(budget);
    openEnds();
  }

  /**
   * Goes on for about so many steps. True once there is a better solution, or nothing left to try.
   */
  boolean advance(long steps) {
    long stop = budget.stepsUsed() + steps;
    while (!pushed.isEmpty() && !pulled.isEmpty() && shared.bestCost() == costToBeat) {
      if (budget.stepsUsed() >= stop) {
        return false;
      }
      forwardsTurn = !forwardsTurn;
      SearchEnd end = forwardsTurn ? forward : backward;
      int node = (int) queueOf(end).removeLeast();
      budget.spend(HEAP_STEPS);
      if (visit(node, end) && !expand(node, end)) {
        // When it comes up again, the children made so far are passed over as duplicates.
        nodes.reopen(node);
        open(node, 0, end);
      }
    }
    return true;
  }

  /**
   * Where there are many moves it makes only the nearest that lowers the bound, or else a few
   * beside the boxes that still have to move. False if it has left some moves untried.
   */
  private boolean expand(int node, SearchEnd end) {
    int count = end.listMoves(Objective.PUSHES);
    if (count <= CHILDREN_PER_VISIT) {
      generateAll(node, count, end);
      return true;
    }
    int gaining = 0;
    for (int place = 0; place < count; place++) {
      int move = end.moves[place];
      if (end.surelyGains(move)) {
        ranked[gaining++] = (long) end.walkBefore(move) << Integer.SIZE | move;
      }
    }
    if (!generateRanked(node, gaining, 1, end)) {
      return false;
    }
    for (int place = 0; place < count; place++) {
      int move = end.moves[place];
      ranked[place] = (long) end.distanceToUnfinished(move) << Integer.SIZE | move;
    }
    return generateRanked(node, count, CHILDREN_PER_VISIT, end);
  }

  /** False if it stopped at so many new children. */
  private boolean generateRanked(int node, int count, int most, SearchEnd end) {
    Arrays.sort(ranked, 0, count);
    budget.spend(2L * count);
    int made = 0;
    for (int place = 0; place < count && made < most; place++) {
      made += generate(node, (int) ranked[place], end) ? 1 : 0;
    }
    return made < most;
  }

  @Override
  void open(int node, int move, SearchEnd end) {
    long ahead = sets.bound(nodes.set(node), end.heading);
    long feature = (ahead << 16 | nodes.player(node)) << 1 | end.heading.side();
    // | staleness: 16 | cost plus weighted bound: 48 |
    long key = novelty.staleness(feature) << 48 | (nodes.cost(node) + weight * ahead);
    queueOf(end).add(key, ahead << Integer.SIZE | node);
  }

  private PagedHeap queueOf(SearchEnd end) {
    return end == forward ? pushed : pulled;
  }

  @Override
  boolean supersedes(long cost, long otherCost) {
    return true;
  }
}
