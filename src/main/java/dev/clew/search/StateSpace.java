package dev.clew.search;

import dev.clew.search.store.DenseQueue;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle as the general algorithms see it. A state is a run of {@link #words} longs, and equal
 * positions have equal words. Moves may be one-way, and two moves may lead to the same state.
 *
 * <p>One search uses an instance at a time, so it may keep scratch space.
 */
public interface StateSpace {
  /** What led to the state that a search begins at. */
  int NO_MOVE = -1;

  /** The {@link #heuristic} of a state that is proved to have no solution. */
  long DEAD_END = Long.MAX_VALUE / 4;

  /** The state to search from. Callers do not change it. */
  long[] start();

  /** The one goal state, or null where several states pass {@link #isGoal}. */
  long @Nullable [] goal();

  /** Asked only where {@link #goal} is null. */
  default boolean isGoal(long[] states, int at) {
    throw new UnsupportedOperationException("a space with several goals must recognise them");
  }

  /**
   * Whether every move can be taken back by one other move. Breadth-first search then needs less
   * memory and can run from both ends.
   */
  default boolean isReversible() {
    return false;
  }

  /** Whether it is known that no move leads from a state with a solution to one with none. */
  default boolean staysSolvable() {
    return isReversible();
  }

  /** The most moves that any state has. */
  int maxBranching();

  /**
   * Writes the state's moves and the states that they lead to, always in the same order, and
   * returns their number. It is one call a state, not one a child, because with so many kinds
   * behind this interface the JIT cannot inline it.
   */
  int expand(long[] state, Successors children);

  /**
   * Expands for a breadth-first search of a reversible space, which came to the state by this move.
   * It may leave out children, so long as every state one layer deeper is still a child of some
   * state in this layer.
   */
  default int expandAfter(int lastMove, long[] state, Successors children) {
    return expand(state, children);
  }

  /**
   * A cost that the way from the state at {@code states[at]} to a goal cannot be below, or {@link
   * #DEAD_END}.
   */
  long heuristic(long[] states, int at);

  /**
   * Fills in the heuristics of the children just expanded. A kind overrides it to save a call a
   * child.
   */
  default void heuristicsOf(Successors children, int count) {
    int words = words();
    for (int child = 0; child < count; child++) {
      children.heuristics[child] = heuristic(children.states, child * words);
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
  default void expandAll(DenseQueue queue, int from, int to, Successors scratch) {
    long[] state = new long[1];
    for (int at = from; at < to; at++) {
      state[0] = queue.front[at];
      int count = expandAfter(queue.movesToFront[at], state, scratch);
      for (int child = 0; child < count; child++) {
        queue.reach((int) scratch.states[child], scratch.moves[child]);
      }
    }
  }
}
