package dev.clew.search.analysis;

import dev.clew.search.GoalTest;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.store.PagedLongs;
import dev.clew.search.store.StateIndex;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Counts optimal paths. It expands states cheapest first, so a state's count of cheapest paths is
 * complete before it is passed on. A state whose cost plus heuristic is above the optimum is on no
 * optimal path, and is left out.
 */
final class PathCounter {
  // A state's record:  | cost + 1 | paths | one bit for each first move of those paths ... |
  private static final int COST = 0;
  private static final int PATHS = 1;
  private static final int FIRST_MOVES = 2;

  private final StateSpace space;
  private final Search search;
  private final long optimum;
  private final GoalTest goal;
  private final StateIndex index;
  private final CostQueue frontier;
  private final PagedLongs records;
  private final Successors children;

  /** The record of the state being expanded, and the sum of the goals' records. */
  private final long[] parent;

  private final long[] total;

  PathCounter(StateSpace space, boolean weighted, long optimum, Search search) {
    this.space = space;
    this.search = search;
    this.optimum = optimum;
    goal = new GoalTest(space);
    index = StateIndex.of(space.denseSize(), space.words(), search.budget());
    frontier = new CostQueue(weighted, search.budget());
    records = new PagedLongs(search.budget());
    children = new Successors(space);
    parent = new long[FIRST_MOVES + (space.expand(space.start(), children) + 63) / 64];
    total = new long[parent.length];
  }

  OptimalPaths count() {
    if (goal.test(space.start(), 0)) {
      return new OptimalPaths(1, List.of());
    }
    int[] firstMoves = Arrays.copyOf(children.moves, expand(space.start()));
    parent[PATHS] = 1;
    for (int child = 0; child < firstMoves.length; child++) {
      Arrays.fill(parent, FIRST_MOVES, parent.length, 0);
      parent[FIRST_MOVES + child / 64] = 1L << child;
      reach(child, 0);
    }
    long[] state = new long[space.words()];
    while (!frontier.isEmpty()) {
      long cost = frontier.leastCost();
      int id = frontier.removeLeast();
      records.read(id * parent.length, parent);
      // An entry is stale if a cheaper one for its state has come since.
      if (parent[COST] == cost + 1) {
        index.read(id, state);
        for (int child = 0, count = expand(state); child < count; child++) {
          reach(child, cost);
        }
      }
    }
    BitSet best = BitSet.valueOf(Arrays.copyOfRange(total, FIRST_MOVES, total.length));
    return new OptimalPaths(
        total[PATHS], best.stream().mapToObj(child -> firstMoves[child]).toList());
  }

  private int expand(long[] state) {
    int count = space.expand(state, children);
    space.heuristicsOf(children, count);
    search.countExpansions(1, 4 + 2L * count);
    return count;
  }

  private void reach(int child, long parentCost) {
    long cost = parentCost + children.costs[child];
    int at = child * space.words();
    if (cost + children.heuristics[child] > optimum) {
      return;
    }
    if (cost == optimum) {
      if (goal.test(children.states, at)) {
        for (int word = PATHS; word < total.length; word++) {
          total[word] = merged(word, total[word]);
        }
      }
      return;
    }
    int id = index.idOf(children.states, at);
    int record = id * parent.length;
    long known = records.get(record + COST) - 1;
    if (known < 0 || cost < known) {
      records.write(record, parent, 0, parent.length);
      records.set(record + COST, cost + 1);
      frontier.add(cost, id);
    } else if (cost == known) {
      for (int word = PATHS; word < parent.length; word++) {
        records.set(record + word, merged(word, records.get(record + word)));
      }
    }
  }

  /** One word of a record, with the parent's paths added. */
  private long merged(int word, long known) {
    return word == PATHS
        ? Math.min(OptimalPaths.MANY, known + parent[PATHS])
        : known | parent[word];
  }
}
