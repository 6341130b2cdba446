package dev.clew.search.analysis;

import dev.clew.search.GoalTest;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.algorithm.BfsTree;
import dev.clew.search.store.PagedLongs;
import java.util.stream.IntStream;

/**
 * The states that a start leads to, explored breadth first, with every move kept backwards. That
 * gives each state's distance to a goal even where moves are one-way.
 */
public final class StateGraph {
  private final StateSpace space;
  private final Search search;
  private final boolean weighted;
  private final boolean endsAtGoals;
  private final GoalTest goal;
  private final BfsTree tree;
  private final long[] state;

  /** By node, its newest incoming edge. Edges are numbered from 1. */
  private final PagedLongs incoming;

  /** By edge: {@code | the previous edge into the same node: 32 | its source node: 32 |}. */
  private final PagedLongs edges;

  private final PagedLongs costs;
  private final PagedLongs goals;
  private int edgeCount;
  private int goalCount;
  private int explored;

  /** With {@code endsAtGoals}, as in a game, no move is made from a goal. */
  public StateGraph(StateSpace space, boolean weighted, boolean endsAtGoals, Search search) {
    this.space = space;
    this.search = search;
    this.weighted = weighted;
    this.endsAtGoals = endsAtGoals;
    goal = new GoalTest(space);
    tree = new BfsTree(space, search);
    state = new long[space.words()];
    incoming = new PagedLongs(search.budget());
    edges = new PagedLongs(search.budget());
    costs = new PagedLongs(search.budget());
    goals = new PagedLongs(search.budget());
  }

  /** Goes on until so many nodes have been explored. True if that was all of them. */
  public boolean exploreUpTo(long nodes) {
    for (; explored < tree.size() && explored < nodes; explored++) {
      tree.read(explored, state);
      boolean isGoal = goal.test(state, 0);
      if (isGoal) {
        goals.set(goalCount++, explored);
      }
      if (!space.isReversible() && space.heuristic(state, 0) >= StateSpace.DEAD_END) {
        // No goal lies beyond a dead end, so its moves need no exploring.
        search.budget().spend(4);
      } else if (!(isGoal && endsAtGoals)) {
        addEdgesFrom(explored);
      }
    }
    return explored == tree.size();
  }

  private void addEdgesFrom(int node) {
    for (int child = 0, count = tree.expand(node); child < count; child++) {
      int target = tree.nodeOf(child);
      edges.set(++edgeCount, incoming.get(target) << 32 | node);
      incoming.set(target, edgeCount);
      if (weighted) {
        costs.set(edgeCount, tree.children().costs[child]);
      }
    }
  }

  /**
   * By node, one more than its least cost to a goal, or 0 where it has no way to one. A node not
   * yet explored counts as a goal, so a 0 is a proof at any time.
   */
  public PagedLongs distances() {
    PagedLongs distances = new PagedLongs(search.budget());
    CostQueue frontier = new CostQueue(weighted, search.budget());
    IntStream.concat(
            IntStream.range(0, goalCount).map(at -> (int) goals.get(at)),
            IntStream.range(explored, tree.size()))
        .forEach(
            node -> {
              distances.set(node, 1);
              frontier.add(1, node);
              search.budget().spend(1);
            });
    while (!frontier.isEmpty()) {
      long distance = frontier.leastCost();
      int node = frontier.removeLeast();
      // An entry is stale if a cheaper one for its node has come since.
      int edge = distance == distances.get(node) ? (int) incoming.get(node) : 0;
      for (; edge != 0; edge = (int) (edges.get(edge) >>> 32)) {
        int source = (int) edges.get(edge);
        long through = distance + (weighted ? costs.get(edge) : 1);
        if (distances.get(source) == 0 || through < distances.get(source)) {
          distances.set(source, through);
          frontier.add(through, source);
        }
        search.budget().spend(1);
      }
    }
    return distances;
  }

  public int size() {
    return tree.size();
  }

  public long[] stateOf(int node) {
    long[] copy = new long[state.length];
    tree.read(node, copy);
    return copy;
  }

  int[] movesTo(int node) {
    return tree.movesTo(node);
  }
}
