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

  /**
   * By place in its layer, the move that first reached each state. {@link #reachAround} needs none.
   */
  private int[] movesToFront = new int[16];

  private int[] movesToNewest = new int[16];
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
    reach((int) origin[0], StateSpace.NO_MOVE);
  }

  int stateAt(int place) {
    return front[place];
  }

  int moveTo(int place) {
    return movesToFront[place];
  }

  /** Puts a state in the newest layer, unless it has been reached before. */
  void reach(int state, int move) {
    movesToNewest[size] = move;
    size = reach(state, marks, mark, newest, size);
  }

  /**
   * For states numbered like the cells of a grid: reaches the four neighbours of each in a run of
   * the front. Working on local copies lets the JIT keep them in registers.
   */
  public void reachAround(int from, int to, int pitch) {
    byte[] reached = marks;
    int[] states = front;
    int[] layer = newest;
    byte label = mark;
    int count = size;
    for (int place = from; place < to; place++) {
      int state = states[place];
      count = reach(state - pitch, reached, label, layer, count);
      count = reach(state + pitch, reached, label, layer, count);
      count = reach(state - 1, reached, label, layer, count);
      count = reach(state + 1, reached, label, layer, count);
    }
    size = count;
  }

  private static int reach(int state, byte[] marks, byte mark, int[] layer, int size) {
    if (marks[state] != 0) {
      return size;
    }
    marks[state] = mark;
    layer[size] = state;
    return size + 1;
  }

  @Override
  public void deepen() {
    int[] spent = front;
    front = newest;
    newest = spent;
    spent = movesToFront;
    movesToFront = movesToNewest;
    movesToNewest = spent;
    size = 0;
    mark = markOf(++depth);
  }

  @Override
  public void expand(int from, int to) {
    int most = size + (to - from) * branching;
    if (most > newest.length) {
      search.reserve((2L * most - newest.length) * 2 * Integer.BYTES);
      newest = Arrays.copyOf(newest, 2 * most);
      movesToNewest = Arrays.copyOf(movesToNewest, 2 * most);
    }
    space.expandAll(this, from, to, scratch);
    search.countExpansions(to - from, (to - from) * (1L + branching / 4));
  }

  @Override
  public int newestSize() {
    return size;
  }

  @Override
  public void readNewest(int from, int count, long[] into) {
    for (int state = 0; state < count; state++) {
      into[state] = newest[from + state];
    }
  }

  @Override
  public int firstReached(long[] states, int count) {
    int state = 0;
    while (state < count && marks[(int) states[state]] <= 0) {
      state++;
    }
    return state;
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
