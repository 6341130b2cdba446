package dev.clew.search.algorithm;

import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.store.PathSet;

/**
 * IDA*: depth-first searches under a rising bound on cost so far plus heuristic. With no heuristic
 * it is iterative deepening. Finds a cheapest solution in memory proportional to its length, at the
 * price of meeting a state once for every path to it.
 */
final class IdaStar {
  private static final long NOTHING_CUT_OFF = Long.MAX_VALUE;

  private final StateSpace space;
  private final Search search;
  private final boolean informed;
  private final DepthFirstStack stack;
  private final PathSet path;
  private long nextBound;

  IdaStar(StateSpace space, Search search, boolean informed) {
    this.space = space;
    this.search = search;
    this.informed = informed;
    this.stack = new DepthFirstStack(space, search);
    this.path = new PathSet(space.words(), search.budget());
  }

  Outcome solve() {
    long bound = informed ? search.bounds().lower() : 0;
    while (bound != NOTHING_CUT_OFF) {
      if (search.bounds().rulesOut(bound)) {
        return new Outcome.OverMaxMoves();
      }
      nextBound = NOTHING_CUT_OFF;
      while (stack.next()) {
        if (stack.isAtGoal()) {
          return Outcome.optimal(stack.moves());
        }
        expandWithin(bound);
      }
      bound = nextBound;
      stack.restart();
    }
    return Outcome.exhausted();
  }

  private void expandWithin(long bound) {
    path.mark(stack.depth(), stack.state);
    Successors children = stack.children;
    int count = stack.expand();
    if (informed) {
      space.heuristicsOf(children, count);
    }
    for (int child = count - 1; child >= 0; child--) {
      long total = stack.costOf(child) + children.heuristics[child];
      if (total >= StateSpace.DEAD_END) {
        continue;
      }
      if (total > bound) {
        nextBound = Math.min(nextBound, total);
      } else if (!path.contains(children.states, child * stack.state.length)) {
        stack.visitLater(child);
      }
    }
  }
}
