package dev.clew.search.algorithm;

import dev.clew.search.Bounds;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.budget.Budget;
import dev.clew.search.store.PagedLongs;
import dev.clew.search.store.PathSet;
import dev.clew.search.store.StateIndex;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * Depth-first search. Needs moves of equal cost. Its variants differ in what they remember of where
 * they have been, and in whether they go on after the first solution.
 */
final class DepthFirst {
  /** About 20 ms: a puzzle small enough to watch is searched with no limit on depth. */
  private static final long STEPS_BEFORE_LIMITING_DEPTH = 2_000_000;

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
    return solve(space, search, onPath, true, search.bounds().maxMoves());
  }

  /**
   * Keeps the fewest moves seen to each state. Finds a shortest solution, in time up to the square
   * of the number of states. In a large space it would dive so deep that it never came back, so
   * after a while it starts again under a limit on depth, which doubles until it holds a solution.
   */
  static Outcome memoized(StateSpace space, Search search) {
    Budget budget = search.budget();
    int maxMoves = search.bounds().maxMoves();
    IntFunction<Outcome> within =
        limit -> solve(space, search, new FewestMoves(space, search), true, limit);
    Optional<Outcome> unlimited =
        budget.tryFor(STEPS_BEFORE_LIMITING_DEPTH, () -> within.apply(maxMoves));
    if (unlimited.isPresent()) {
      return unlimited.get();
    }
    for (long depth = Math.max(1, search.bounds().lower()); ; depth *= 2) {
      int limit = (int) Math.min(depth, maxMoves);
      Outcome outcome = budget.scoped(() -> within.apply(limit));
      if (!(outcome instanceof Outcome.OverMaxMoves) || search.bounds().rulesOut(limit + 1L)) {
        return outcome;
      }
    }
  }

  /**
   * Never unmarks, and takes the first solution, in linear time. Under a limit on moves it must
   * enter again a state reached in fewer, or it would miss solutions.
   */
  static Outcome anySolution(StateSpace space, Search search) {
    boolean limited = search.bounds().maxMoves() != Bounds.ANY_LENGTH;
    return solve(
        space,
        search,
        limited ? new FewestMoves(space, search) : new Entered(space, search),
        false,
        search.bounds().maxMoves());
  }

  private static Outcome solve(
      StateSpace space, Search search, Memory marks, boolean shortest, int limit) {
    DepthFirstStack stack = new DepthFirstStack(space, search);
    int words = space.words();
    int longestWanted = (int) Math.min(limit, search.bounds().upper() - 1);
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
    if (best != null && best.length - 1 <= limit) {
      return Outcome.optimal(best);
    }
    return cutOff ? new Outcome.OverMaxMoves() : Outcome.exhausted();
  }

  /** Every state that the search has entered. */
  private static final class Entered implements Memory {
    private final StateIndex index;
    private final PagedLongs entered;

    Entered(StateSpace space, Search search) {
      index = StateIndex.of(space.denseSize(), space.words(), search.budget());
      entered = new PagedLongs(search.budget());
    }

    @Override
    public boolean admit(long[] states, int at, int depth) {
      int id = index.find(states, at);
      return id == StateIndex.ABSENT || entered.get(id) == 0;
    }

    @Override
    public boolean enter(long[] state, int depth) {
      int id = index.idOf(state, 0);
      boolean isNew = entered.get(id) == 0;
      entered.set(id, 1);
      return isNew;
    }
  }

  /**
   * A state is noted as soon as it is seen as a child. Otherwise the search would wander into a
   * near state from far away, while its short way still waited on the stack.
   */
  private static final class FewestMoves implements Memory {
    private final StateIndex index;

    /** By id, plus one: zero is a state not yet seen. */
    private final PagedLongs depths;

    FewestMoves(StateSpace space, Search search) {
      index = StateIndex.of(space.denseSize(), space.words(), search.budget());
      depths = new PagedLongs(search.budget());
      depths.set(index.idOf(space.start(), 0), 1);
    }

    @Override
    public boolean admit(long[] states, int at, int depth) {
      int id = index.idOf(states, at);
      long known = depths.get(id);
      if (known != 0 && known <= depth + 1L) {
        return false;
      }
      depths.set(id, depth + 1L);
      return true;
    }

    @Override
    public boolean enter(long[] state, int depth) {
      return depths.get(index.idOf(state, 0)) == depth + 1L;
    }
  }
}
