package dev.clew.search;

/**
 * IDA*: depth-first searches under a rising bound on cost so far plus estimate. With no estimate it
 * is iterative deepening. Finds a cheapest solution in memory proportional to its length, at the
 * price of meeting a state once for every path to it.
 */
final class IdaStar {
  private static final long NOTHING_CUT_OFF = Long.MAX_VALUE;

  private final StateSpace space;
  private final Search search;
  private final boolean estimating;
  private final DepthFirstWalk walk;
  private final Trail trail;
  private long nextBound;

  IdaStar(StateSpace space, Search search, boolean estimating) {
    this.space = space;
    this.search = search;
    this.estimating = estimating;
    this.walk = new DepthFirstWalk(space, search);
    this.trail = new Trail(space, search);
  }

  Outcome solve() {
    long bound = estimating ? search.lowerBound() : 0;
    while (bound != NOTHING_CUT_OFF) {
      if (search.rulesOut(bound)) {
        return new Outcome.OverMaxMoves();
      }
      nextBound = NOTHING_CUT_OFF;
      while (walk.next()) {
        if (walk.isAtGoal()) {
          return Outcome.shortest(walk.moves());
        }
        expandWithin(bound);
      }
      bound = nextBound;
      walk.restart();
    }
    return Outcome.exhausted();
  }

  private void expandWithin(long bound) {
    trail.mark(walk.depth(), walk.state);
    Successors children = walk.children;
    int count = walk.expand();
    if (estimating) {
      space.estimateAll(children, count);
    }
    for (int child = count - 1; child >= 0; child--) {
      long total = walk.costOf(child) + children.estimates[child];
      if (total > bound) {
        nextBound = Math.min(nextBound, total);
      } else if (!trail.contains(children.states, child * walk.state.length)) {
        walk.visitLater(child);
      }
    }
  }
}
