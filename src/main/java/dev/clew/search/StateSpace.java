package dev.clew.search;

import org.jspecify.annotations.Nullable;

/**
 * A puzzle as the general algorithms see it. A state is a run of {@link #words} longs, and equal
 * positions have equal words, of which the first is never -1. Every move can be taken back by
 * another move.
 *
 * <p>One search uses an instance at a time, so it may keep scratch space.
 */
public interface StateSpace {
  /** What led to the state that a search begins at. */
  int NO_MOVE = -1;

  /** The state to search from. Callers do not change it. */
  long[] start();

  /** The one goal state, or null where several states pass {@link #isGoal}. */
  long @Nullable [] goal();

  /** Asked only where {@link #goal} is null. */
  default boolean isGoal(long[] states, int at) {
    throw new UnsupportedOperationException("a space with several goals must recognise them");
  }

  /** The most moves that any state has. */
  int maxBranching();

  /**
   * Writes the state's moves and the states that they lead to, always in the same order, and
   * returns their number. It is one call a state, not one a child, because with four kinds behind
   * this interface the JIT cannot inline it.
   */
  int expand(long[] state, Successors children);

  /**
   * Expands for a breadth-first search, which came to the state by this move. It may leave out
   * children, so long as every state one layer deeper is still a child of some state in this layer.
   */
  default int expandAfter(int lastMove, long[] state, Successors children) {
    return expand(state, children);
  }

  /** A cost that the way from the state at {@code states[at]} to a goal cannot be below. */
  long estimate(long[] states, int at);

  /** Estimates the children just expanded. A kind overrides it to save a call a child. */
  default void estimateAll(Successors children, int count) {
    int words = words();
    for (int child = 0; child < count; child++) {
      children.estimates[child] = estimate(children.states, child * words);
    }
  }

  default int words() {
    return 1;
  }

  /**
   * Where every state is one word from 0 up to some small number, that number: states then index
   * arrays. Zero where states must be hashed.
   */
  default int denseSize() {
    return 0;
  }

  /**
   * For a dense space whose {@link #expandAll} reaches numbers that are no states: makes those
   * negative.
   */
  default void markBlocked(byte[] marks) {}

  /**
   * For a dense space: reaches every child of a run of the front's states. A kind whose moves cost
   * less than a call overrides it.
   */
  default void expandAll(DenseLayers front, int from, int to, Successors scratch) {
    long[] state = new long[1];
    for (int at = from; at < to; at++) {
      state[0] = front.stateAt(at);
      int count = expandAfter(front.moveTo(at), state, scratch);
      for (int child = 0; child < count; child++) {
        front.reach((int) scratch.states[child], scratch.moves[child]);
      }
    }
  }
}
