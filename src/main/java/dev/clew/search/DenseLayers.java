package dev.clew.search;

import java.util.Arrays;

/**
 * Layers of a dense space, at a byte a state. Only the last two are kept as lists: a neighbour's
 * depth modulo three tells whether it is nearer the origin.
 */
public final class DenseLayers implements Layers {
  private final StateSpace space;
  private final Search search;
  private final Successors scratch;
  private final int branching;

  /** Zero where not yet reached. */
  private final byte[] marks;

  private int[] front = new int[16];
  private int[] newest = new int[16];
  private int size;
  private int depth;
  private byte mark = markOf(0);

  DenseLayers(StateSpace space, long[] origin, Search search) {
    this.space = space;
    this.search = search;
    this.scratch = new Successors(space);
    this.branching = space.maxBranching();
    search.reserve(space.denseSize());
    this.marks = new byte[space.denseSize()];
    space.markBlocked(marks);
    reach((int) origin[0]);
  }

  public int stateAt(int place) {
    return front[place];
  }

  /** Puts a state in the newest layer, unless it has been reached before. */
  public void reach(int state) {
    if (marks[state] == 0) {
      marks[state] = mark;
      newest[size++] = state;
    }
  }

  @Override
  public void deepen() {
    int[] spent = front;
    front = newest;
    newest = spent;
    size = 0;
    mark = markOf(++depth);
  }

  @Override
  public void expand(int from, int to) {
    int most = size + (to - from) * branching;
    if (most > newest.length) {
      search.reserve((2L * most - newest.length) * Integer.BYTES);
      newest = Arrays.copyOf(newest, 2 * most);
    }
    space.expandAll(this, from, to, scratch);
    search.countExpansions(to - from, (to - from) * (1L + branching / 4));
  }

  @Override
  public int newestSize() {
    return size;
  }

  @Override
  public void readNewest(int place, long[] into) {
    into[0] = newest[place];
  }

  @Override
  public boolean hasReached(long[] state) {
    return marks[(int) state[0]] > 0;
  }

  @Override
  public int neighbourAt(int wanted, Successors neighbours, int count) {
    int neighbour = 0;
    while (marks[(int) neighbours.states[neighbour]] != markOf(wanted)) {
      neighbour++;
    }
    return neighbour;
  }

  private static byte markOf(int depth) {
    return (byte) (1 + depth % 3);
  }
}
