package dev.clew.search.algorithm;

import dev.clew.search.GoalTest;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.store.PagedHeap;
import dev.clew.search.store.PagedLongs;
import dev.clew.search.store.StateIndex;

/**
 * A*: always expands the state whose cost so far plus heuristic is least. Needs a heuristic that is
 * never too high. Finds a cheapest solution, and keeps every state that it meets. A state reached
 * more cheaply is opened again, so the heuristic need not be consistent.
 */
final class AStar implements SearchTree {
  private static final long EXPANDED = 1L << 32;

  /** Sifting the heap costs about as much as this many children. */
  private static final int HEAP_STEPS = 8;

  private final StateSpace space;
  private final Search search;
  private final StateIndex index;
  private final PagedHeap frontier;

  /**
   * Two longs for each id. Zeros mean a state not yet reached.
   *
   * <pre>
   * word 0:  | least known cost, plus 1 |
   * word 1:  | EXPANDED | parent's id: 32 |
   * </pre>
   */
  private final PagedLongs known;

  AStar(StateSpace space, Search search) {
    this.space = space;
    this.search = search;
    this.index = StateIndex.of(space.denseSize(), space.words(), search.budget());
    this.frontier = new PagedHeap(search.budget());
    this.known = new PagedLongs(search.budget());
  }

  Outcome solve() {
    GoalTest goal = new GoalTest(space);
    Successors children = new Successors(space);
    long[] state = new long[space.words()];
    int start = index.idOf(space.start(), 0);
    reach(start, start, 0, space.heuristic(space.start(), 0));
    while (!frontier.isEmpty()) {
      long bound = frontier.leastKey();
      int id = (int) frontier.removeLeast();
      search.budget().spend(HEAP_STEPS);
      if (!markExpanded(id)) {
        continue;
      }
      if (search.bounds().rulesOut(bound)) {
        return new Outcome.OverMaxMoves();
      }
      read(id, state);
      if (goal.test(state, 0)) {
        return Outcome.optimal(movesFromRoot(id, space, search.budget()));
      }
      int count = space.expand(state, children);
      search.countExpansion(count);
      for (int child = 0; child < count; child++) {
        int at = child * state.length;
        int childId = index.idOf(children.states, at);
        long cost = costOf(id) + children.costs[child];
        if (costOf(childId) < 0 || cost < costOf(childId)) {
          reach(childId, id, cost, space.heuristic(children.states, at));
        }
      }
    }
    return Outcome.exhausted();
  }

  private void reach(int id, int parent, long cost, long heuristic) {
    if (heuristic >= StateSpace.DEAD_END) {
      return;
    }
    known.set(2 * id, cost + 1);
    known.set(2 * id + 1, parent);
    frontier.addNode(cost + heuristic, heuristic, id);
  }

  /** False for an entry that a cheaper way to the same state has overtaken. */
  private boolean markExpanded(int id) {
    long link = known.get(2 * id + 1);
    known.set(2 * id + 1, link | EXPANDED);
    return (link & EXPANDED) == 0;
  }

  /** Negative for a state not yet reached. */
  private long costOf(int id) {
    return known.get(2 * id) - 1;
  }

  @Override
  public int parentOf(int id) {
    return (int) known.get(2 * id + 1);
  }

  @Override
  public void read(int id, long[] into) {
    index.read(id, into);
  }
}
