package dev.clew.search;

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

  /** Each move's cost, at least 1. A space whose moves all cost 1 leaves it alone. */
  public final long[] costs;

  public final long[] estimates;

  public Successors(StateSpace space) {
    int places = space.maxBranching() + 1;
    states = new long[places * space.words()];
    moves = new int[places];
    costs = new long[places];
    estimates = new long[places];
    Arrays.fill(costs, 1);
  }

  /** The move to a state that is known to be among the children. */
  int moveTo(long[] state) {
    int child = 0;
    while (!Goal.matches(state, states, child * state.length)) {
      child++;
    }
    return moves[child];
  }
}
