package dev.clew.search;

/**
 * Depth-first search. Needs moves of equal cost. Its variants differ in what they remember of where
 * they have been, and in whether they go on after the first solution.
 */
final class DepthFirst {
  private DepthFirst() {}

  /** Decides whether a state reached at some depth is worth entering. */
  private interface Marks {
    boolean admit(long[] states, int at, int depth);

    /** Marks the state, unless it has been entered as cheaply since it was admitted. */
    boolean enter(long[] state, int depth);
  }

  /**
   * Marks only the current path. Finds a shortest solution, in exponential time: it walks every
   * path shorter than the best so far.
   */
  static Outcome backtracking(StateSpace space, Search search) {
    Trail trail = new Trail(space, search);
    Marks onPath =
        new Marks() {
          @Override
          public boolean admit(long[] states, int at, int depth) {
            return !trail.contains(states, at);
          }

          @Override
          public boolean enter(long[] state, int depth) {
            trail.mark(depth, state);
            return true;
          }
        };
    return solve(space, search, onPath, true);
  }

  /**
   * Keeps the fewest moves seen to each state. Finds a shortest solution, in time up to the square
   * of the number of states.
   */
  static Outcome memoized(StateSpace space, Search search) {
    return solve(space, search, new FewestMoves(space, search, true), true);
  }

  /**
   * Never unmarks, and takes the first solution, in linear time. Under a limit on moves it must
   * enter again a state reached in fewer, or it would miss solutions.
   */
  static Outcome anySolution(StateSpace space, Search search) {
    boolean limited = search.maxMoves() != Search.ANY_LENGTH;
    return solve(space, search, new FewestMoves(space, search, limited), false);
  }

  private static Outcome solve(StateSpace space, Search search, Marks marks, boolean shortest) {
    DepthFirstWalk walk = new DepthFirstWalk(space, search);
    int words = space.words();
    int longestWanted = search.maxMoves();
    boolean cutOff = false;
    while (walk.next()) {
      int depth = walk.depth();
      if (depth > longestWanted || !marks.enter(walk.state, depth)) {
        continue;
      }
      if (walk.isAtGoal()) {
        if (!shortest) {
          return new Outcome.Solved(walk.moves(), false);
        }
        search.offer(walk.moves());
        search.release((long) depth * Integer.BYTES);
        longestWanted = depth - 1;
      } else if (depth == longestWanted) {
        cutOff = true;
      } else {
        for (int child = walk.expand() - 1; child >= 0; child--) {
          if (marks.admit(walk.children.states, child * words, depth + 1)) {
            walk.visitLater(child);
          }
        }
      }
    }
    int[] best = search.best();
    if (best != null) {
      return Outcome.shortest(best);
    }
    return cutOff ? new Outcome.OverMaxMoves() : Outcome.exhausted();
  }

  private static final class FewestMoves implements Marks {
    private final StateIndex index;
    private final boolean reenter;

    /** By id, plus one: zero is a state not yet entered. */
    private final PagedLongs depths;

    FewestMoves(StateSpace space, Search search, boolean reenter) {
      this.index = StateIndex.of(space, search);
      this.depths = new PagedLongs(search);
      this.reenter = reenter;
    }

    @Override
    public boolean admit(long[] states, int at, int depth) {
      int id = index.find(states, at);
      return id == StateIndex.ABSENT || improves(id, depth);
    }

    @Override
    public boolean enter(long[] state, int depth) {
      int id = index.idOf(state, 0);
      if (!improves(id, depth)) {
        return false;
      }
      depths.set(id, depth + 1L);
      return true;
    }

    private boolean improves(int id, int depth) {
      long known = depths.get(id);
      return known == 0 || (reenter && depth + 1L < known);
    }
  }
}
