package dev.clew.search;

/**
 * Nodes that each know the node they were reached from. No moves are stored: those on the one path
 * that matters are found again at the end.
 */
interface SearchTree {
  /** The root is its own parent. */
  int parentOf(int node);

  void read(int node, long[] into);

  default int[] movesFromRoot(int leaf, StateSpace space, Search search) {
    int length = 0;
    for (int node = leaf; parentOf(node) != node; node = parentOf(node)) {
      length++;
      search.spend(1);
    }
    int[] moves = search.newMoves(length);
    Successors children = new Successors(space);
    long[] parent = new long[space.words()];
    long[] child = new long[space.words()];
    for (int step = length - 1, node = leaf; step >= 0; step--, node = parentOf(node)) {
      read(node, child);
      read(parentOf(node), parent);
      search.spend(space.expand(parent, children));
      moves[step] = children.moveTo(child);
    }
    return moves;
  }
}
