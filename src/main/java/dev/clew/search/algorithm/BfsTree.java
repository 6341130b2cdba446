package dev.clew.search.algorithm;

import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.store.HashedIndex;
import dev.clew.search.store.PagedLongs;

/**
 * The states reached from a start, numbered in the order met, each with its parent. Expanding the
 * nodes in that order is a breadth-first search, and needs no move to be reversible.
 */
public final class BfsTree implements SearchTree {
  private final StateSpace space;
  private final Search search;
  private final HashedIndex index;
  private final PagedLongs parents;
  private final Successors children;
  private final int[] childNodes;
  private final long[] state;

  /** The start is node 0. */
  public BfsTree(StateSpace space, Search search) {
    this.space = space;
    this.search = search;
    this.index = new HashedIndex(space.words(), search.budget());
    this.parents = new PagedLongs(search.budget());
    this.children = new Successors(space);
    this.childNodes = new int[space.maxBranching()];
    this.state = new long[space.words()];
    index.idOf(space.start(), 0);
  }

  /** Fills {@link #children}, gives each new one a node, and returns their number. */
  public int expand(int node) {
    read(node, state);
    int count = space.expand(state, children);
    search.countExpansions(1, 1 + 3L * count);
    for (int child = 0; child < count; child++) {
      int next = size();
      childNodes[child] = index.idOf(children.states, child * state.length);
      if (childNodes[child] == next) {
        parents.set(next, node);
      }
    }
    return count;
  }

  public Successors children() {
    return children;
  }

  /** The node of one of the last expansion's children. */
  public int nodeOf(int child) {
    return childNodes[child];
  }

  public int size() {
    return index.size();
  }

  public int[] movesTo(int node) {
    return movesFromRoot(node, space, search.budget());
  }

  @Override
  public int parentOf(int node) {
    return (int) parents.get(node);
  }

  @Override
  public void read(int node, long[] into) {
    index.read(node, into);
  }
}
