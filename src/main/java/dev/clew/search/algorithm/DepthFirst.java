package dev.clew.search.algorithm;

import dev.clew.search.Bounds;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.store.PagedLongs;
import dev.clew.search.store.PathSet;
import dev.clew.search.store.StateIndex;

/**
 * Depth-first search. Needs moves of equal cost. Its variants differ in what they remember of where
 * they have been, and in whether they go on after the first solution.
 */
final class DepthFirst {
  private DepthFirst() {}

  /** Decides whether a state reached at some depth is worth entering. */
  private interface Memory {
    boolean admit(long[] states, int at, int depth);

    /** Marks the state, unless it has been entered as cheaply since it was admitted. */
    boolean enter(long[] state, int depth);
  }

  /**
   * Marks only the current path. Finds a shortest solution, in exponential time: it walks every
   * path shorter than the best so far.
   */
  static Outcome backtracking(StateSpace space, Search search) {
    PathSet path = new PathSet(space.words(), search.budget());
    Memory onPath =
        new Memory() {
          @Override
          public boolean admit(long[] states, int at, int depth) {
            return !path.contains(states, at);
          }

          @Override
          public boolean enter(long[] state, int depth) {
            path.mark(depth, state);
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
    boolean limited = search.bounds().maxMoves() != Bounds.ANY_LENGTH;
    return solve(space, search, new FewestMoves(space, search, limited), false);
  }

  private static Outcome solve(StateSpace space, Search search, Memory marks, boolean shortest) {
    DepthFirstStack stack = new DepthFirstStack(space, search);
    int words = space.words();
    int longestWanted = search.bounds().maxMoves();
    boolean cutOff = false;
    while (stack.next()) {
      int depth = stack.depth();
      if (depth > longestWanted || !marks.enter(stack.state, depth)) {
        continue;
      }
      if (stack.isAtGoal()) {
        int[] moves = stack.moves();
        search.bounds().offer(moves, depth);
        if (!shortest || search.bounds().areClosed()) {
          return new Outcome.Solved(moves, search.bounds().areClosed());
        }
        search.budget().release((long) depth * Integer.BYTES);
        longestWanted = depth - 1;
      } else if (depth == longestWanted) {
        cutOff = true;
      } else {
        for (int child = stack.expand() - 1; child >= 0; child--) {
          if (marks.admit(stack.children.states, child * words, depth + 1)) {
            stack.visitLater(child);
          }
        }
      }
    }
    int[] best = search.bounds().best();
    if (best != null) {
      return Outcome.optimal(best);
    }
    return cutOff ? new Outcome.OverMaxMoves() : Outcome.exhausted();
  }

  private static final class FewestMoves implements Memory {
    private final StateIndex index;
    private final boolean reenter;

    /** By id, plus one: zero is a state not yet entered. */
    private final PagedLongs depths;

    FewestMoves(StateSpace space, Search search, boolean reenter) {
      this.index = StateIndex.of(space.denseSize(), space.words(), search.budget());
      this.depths = new PagedLongs(search.budget());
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
