package dev.clew.puzzle.maze.subgoal;

import dev.clew.search.budget.Budget;
import java.util.Arrays;

/** The best ways so far from one end of a trip to the nodes of a {@link Hierarchy}. */
final class PathTree {
  /** Longer than any way, and small enough to add to another. */
  static final long UNREACHED = Long.MAX_VALUE / 8;

  private static final int SETTLED = Integer.MIN_VALUE;

  final long[] lengths;

  /** The nodes that have a length. */
  final int[] reached;

  int reachedCount;

  /** By node: the {@link #SETTLED} flag, and the node before it. */
  private final int[] parents;

  PathTree(int nodes, Budget budget) {
    lengths = budget.newLongs(nodes);
    parents = budget.newInts(nodes);
    reached = budget.newInts(nodes + 1);
    Arrays.fill(lengths, UNREACHED);
  }

  void clear() {
    while (reachedCount > 0) {
      lengths[reached[--reachedCount]] = UNREACHED;
    }
  }

  /** For a way that is shorter than the node's best. */
  void improve(int node, long length, int parent) {
    reached[reachedCount] = node;
    reachedCount += lengths[node] == UNREACHED ? 1 : 0;
    lengths[node] = length;
    parents[node] = parent;
  }

  /** False where the node was settled before, so that its entry in the frontier is stale. */
  boolean settle(int node) {
    int parent = parents[node];
    parents[node] = parent | SETTLED;
    return parent >= 0;
  }

  int parentOf(int node) {
    return parents[node] & ~SETTLED;
  }
}
