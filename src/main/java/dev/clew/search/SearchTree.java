package dev.clew.search;

/**
 * Nodes that each know the node they were reached from. No moves are stored: those on the one path
 * that matters are found again at the end.
 */
interface SearchTree {
  /** The root is its own parent. */
  int parentOf(int node);

  void read(int node, long[] into);

  default int[] movesFromRoot(int node, StateSpace space, Search search) {
    return trace(node, space, search, true);
  }

  default int[] movesToRoot(int node, StateSpace space, Search search) {
    return trace(node, space, search, false);
  }

  private int[] trace(int leaf, StateSpace space, Search search, boolean fromRoot) {
    int length = 0;
    for (int node = leaf; parentOf(node) != node; node = parentOf(node)) {
      length++;
      search.spend(1);
    }
    int[] moves = search.newMoves(length);
    Successors children = new Successors(space);
    long[] near = new long[space.words()];
    long[] far = new long[space.words()];
    for (int step = 0, node = leaf; step < length; step++, node = parentOf(node)) {
      read(node, far);
      read(parentOf(node), near);
      search.spend(space.expand(fromRoot ? near : far, children));
      int child = 0;
      while (!StateTest.matches(fromRoot ? far : near, children.states, child * far.length)) {
        child++;
      }
      moves[fromRoot ? length - 1 - step : step] = children.moves[child];
    }
    return moves;
  }
}
