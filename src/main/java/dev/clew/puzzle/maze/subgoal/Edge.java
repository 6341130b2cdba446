package dev.clew.puzzle.maze.subgoal;

/**
 * An edge of a graph of subgoals, in one long.
 *
 * <pre>
 * | 0 | its length, in exact costs: 39 bits | the node that it leads to: 24 |
 * </pre>
 */
final class Edge {
  private static final int NODE_BITS = 24;

  /** A line across the largest map is shorter. */
  static final long LONGEST = Long.MAX_VALUE >>> NODE_BITS;

  /**
   * In place of the node that a shortcut passes through, for an edge that is no shortcut. It is
   * what a new array holds, and no subgoal has that number.
   */
  static final int DIRECT = 0;

  private Edge() {}

  static long of(int target, long length) {
    return (length << NODE_BITS) | target;
  }

  static int target(long edge) {
    return (int) edge & ((1 << NODE_BITS) - 1);
  }

  static long length(long edge) {
    return edge >>> NODE_BITS;
  }
}
