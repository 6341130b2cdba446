package dev.clew.search.frontier;

import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.store.DenseQueue;

/**
 * Layers of a dense space, at a byte a state. Only the last two are kept as lists: a neighbour's
 * depth modulo three tells whether it is nearer the origin.
 */
final class DenseLayers implements Layers {
  private final StateSpace space;
  private final Search search;
  private final Successors scratch;
  private final int branching;
  private final DenseQueue queue;
  private int depth;

  DenseLayers(StateSpace space, long[] origin, Search search) {
    this.space = space;
    this.search = search;
    this.scratch = new Successors(space);
    this.branching = space.maxBranching();
    this.queue = new DenseQueue(space.denseSize(), search.budget());
    space.markBlocked(queue.marks);
    queue.mark = markOf(0);
    queue.reach((int) origin[0], StateSpace.NO_MOVE);
  }

  @Override
  public void deepen() {
    queue.swapLayers();
    queue.mark = markOf(++depth);
  }

  @Override
  public void expand(int from, int to) {
    queue.makeRoomFor((to - from) * branching);
    space.expandAll(queue, from, to, scratch);
    search.countExpansions(to - from, (to - from) * (1L + branching / 4));
  }

  @Override
  public int newestSize() {
    return queue.size;
  }

  @Override
  public void readNewest(int from, int count, long[] into) {
    for (int state = 0; state < count; state++) {
      into[state] = queue.newest[from + state];
    }
  }

  @Override
  public int firstReached(long[] states, int count) {
    int state = 0;
    while (state < count && queue.marks[(int) states[state]] <= 0) {
      state++;
    }
    return state;
  }

  @Override
  public int neighbourAt(int wanted, Successors neighbours, int count) {
    int neighbour = 0;
    while (queue.marks[(int) neighbours.states[neighbour]] != markOf(wanted)) {
      neighbour++;
    }
    return neighbour;
  }

  private static byte markOf(int depth) {
    return (byte) (1 + depth % 3);
  }
}
