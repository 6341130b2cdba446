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
   * returns their number. One call makes all the children, because the JIT cannot inline a call
   * that has so many implementations.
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
   * A lower bound on the cost from the state at {@code states[at]} to a goal, or {@link #DEAD_END}.
   * Zero is always allowed.
   */
  long heuristic(long[] states, int at);

  /**
   * Fills in the heuristics of the children just expanded. A kind may override it, to save a call
   * for each child or to work from the parent's heuristic.
   */
  default void heuristicsOf(Successors children, int count) {
    int words = words();
    for (int child = 0; child < count; child++) {
      children.heuristics[child] = heuristic(children.states, child * words);
    }
  }

  /** How many longs a state takes. */
  default int words() {
    return 1;
  }

  /**
   * A space is <i>dense</i> if every state is one word, from 0 to below some small size. Its states
   * then index arrays. Returns that size, or zero where states must be hashed.
   */
  default int denseSize() {
    return 0;
  }

  /**
   * For a dense space that overrides {@link #expandAll}: makes the marks negative at numbers that
   * are not states, such as a maze's walls. They then count as already reached.
   */
  default void markBlocked(byte[] marks) {}

  /**
   * For a dense space: puts the children of {@code queue.front[from…to)} in the queue. A kind
   * overrides it where making a move costs less than calling {@link #expand}.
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
