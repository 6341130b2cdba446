package dev.clew.search;

/**
 * Layers of a hashed space. Ids are given in the order of the queue, so a layer is a run of ids.
 */
final class HashedLayers implements Layers {
  /** Children are gathered until there are this many, and then looked up together. */
  private static final int LOOKUPS = 128;

  private final StateSpace space;
  private final Search search;
  private final HashedIndex index;
  private final Successors children;
  private final long[] state;
  private final long[] gathered;
  private final PagedLongs firstIdAtDepth;
  private int depth;

  HashedLayers(StateSpace space, long[] origin, Search search) {
    this.space = space;
    this.search = search;
    this.index = new HashedIndex(space, search);
    this.children = new Successors(space);
    this.state = new long[space.words()];
    this.gathered = new long[LOOKUPS * state.length + children.states.length];
    this.firstIdAtDepth = new PagedLongs(search);
    index.idOf(origin, 0);
  }

  @Override
  public void deepen() {
    firstIdAtDepth.set(++depth, index.size());
    index.retireBefore(firstAt(Math.max(0, depth - 2)));
  }

  @Override
  public void expand(int from, int to) {
    int count = 0;
    for (int place = from; place < to; place++) {
      index.read(firstAt(depth - 1) + place, state);
      int more = space.expand(state, children);
      search.countExpansion(more);
      System.arraycopy(children.states, 0, gathered, count * state.length, more * state.length);
      count += more;
      if (count >= LOOKUPS || place == to - 1) {
        index.addAll(gathered, count);
        count = 0;
      }
    }
  }

  @Override
  public int newestSize() {
    return index.size() - firstAt(depth);
  }

  @Override
  public void readNewest(int place, long[] into) {
    index.read(firstAt(depth) + place, into);
  }

  @Override
  public boolean hasReached(long[] wanted) {
    return index.find(wanted, 0) != StateIndex.ABSENT;
  }

  /**
   * Old layers have left the table, so this one is read through. That costs far less than it did to
   * find.
   */
  @Override
  public int neighbourAt(int wanted, Successors neighbours, int count) {
    HashedIndex among = new HashedIndex(space, search);
    among.addAll(neighbours.states, count);
    int found = StateIndex.ABSENT;
    for (int id = firstAt(wanted); found == StateIndex.ABSENT; id++) {
      index.read(id, state);
      found = among.find(state, 0);
      search.spend(1);
    }
    return found;
  }

  private int firstAt(int layer) {
    return (int) firstIdAtDepth.get(layer);
  }
}
