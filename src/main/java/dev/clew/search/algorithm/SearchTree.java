package dev.clew.search.algorithm;

import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.budget.Budget;

/**
 * Nodes that each know the node they were reached from. No moves are stored: those on the one path
 * that matters are found again at the end.
 */
interface SearchTree {
  /** The root is its own parent. */
  int parentOf(int node);

  void read(int node, long[] into);

  default int[] movesFromRoot(int leaf, StateSpace space, Budget budget) {
    int length = 0;
    for (int node = leaf; parentOf(node) != node; node = parentOf(node)) {
      length++;
      budget.spend(1);
    }
    int[] moves = budget.newInts(length);
    Successors children = new Successors(space);
    long[] parent = new long[space.words()];
    long[] child = new long[space.words()];
    for (int step = length - 1, node = leaf; step >= 0; step--, node = parentOf(node)) {
      read(node, child);
      read(parentOf(node), parent);
      int count = space.expand(parent, children);
      budget.spend(count);
      moves[step] = children.moveTo(child, count);
    }
    return moves;
  }
}
