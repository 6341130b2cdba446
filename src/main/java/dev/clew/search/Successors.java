package dev.clew.search;

import dev.clew.search.budget.Budget;
import java.util.Arrays;

/**
 * The reused buffer that {@link StateSpace#expand} fills. It has one place to spare, so that a kind
 * can write a child first and decide afterwards, with no branch, whether to count it.
 */
public final class Successors {
  /** Child {@code i} starts at {@code i * words}. */
  public final long[] states;

  /** The move to each child, in the kind's own code. */
  public final int[] moves;

  /** Each move's cost, which may be 0. A space whose moves all cost 1 leaves it alone. */
  public final long[] costs;

  /** Filled in only by {@link StateSpace#heuristicsOf}. */
  public final long[] heuristics;

  public Successors(StateSpace space) {
    int places = space.maxBranching() + 1;
    states = new long[places * space.words()];
    moves = new int[places];
    costs = new long[places];
    heuristics = new long[places];
    Arrays.fill(costs, 1);
  }

  /** What legal moves from a space's start cost, in its own units. */
  public static long costOf(int[] moves, StateSpace space, Budget budget) {
    Successors children = new Successors(space);
    long[] state = space.start().clone();
    long cost = 0;
    for (int move : moves) {
      budget.spend(space.expand(state, children));
      int child = 0;
      while (children.moves[child] != move) {
        child++;
      }
      cost += children.costs[child];
      System.arraycopy(children.states, child * state.length, state, 0, state.length);
    }
    return cost;
  }

  /** The cheapest move to a state that is known to be among the first so many children. */
  public int moveTo(long[] state, int count) {
    int best = -1;
    for (int child = 0; child < count; child++) {
      if (GoalTest.matches(state, states, child * state.length)
          && (best < 0 || costs[child] < costs[best])) {
        best = child;
      }
    }
    return moves[best];
  }
}
