package dev.clew.search;

/**
 * Numbers states 0, 1, 2, … as they are met, through an open-addressed table. A slot holds half of
 * the state's hash beside its id, so that a probe seldom reads a state that it does not want.
 */
final class HashedIndex implements StateIndex {
  private static final int FIRST_CAPACITY = 1024;
  private static final long TAG = -1L << 32;

  private final Search search;
  private final int words;
  private final PagedLongs states;
  private final PagedLongs slots;
  private int mask = FIRST_CAPACITY - 1;
  private int size;
  private int oldestInTable;
  private int oldestWanted;

  HashedIndex(StateSpace space, Search search) {
    this.search = search;
    this.words = space.words();
    this.states = new PagedLongs(search);
    this.slots = new PagedLongs(search);
  }

  static long hash(long[] states, int at, int words) {
    long hash = 0;
    for (int word = 0; word < words; word++) {
      hash = (hash ^ states[at + word]) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    hash *= 0xD6E8FEB86659FD93L;
    return hash ^ hash >>> 32;
  }

  @Override
  public int idOf(long[] from, int at) {
    long hash = hash(from, at, words);
    int found = probe(hash, from, at);
    if (found >= 0) {
      return found;
    }
    int id = size++;
    states.write(id * words, from, at, words);
    slots.set(~found, entry(hash, id));
    if (size - oldestInTable > mask / 2) {
      rebuild();
    }
    return id;
  }

  @Override
  public int find(long[] from, int at) {
    return Math.max(ABSENT, probe(hash(from, at, words), from, at));
  }

  /** The state's id, or else the complement of the free slot where it belongs. */
  private int probe(long hash, long[] from, int at) {
    for (int slot = (int) hash & mask; ; slot = (slot + 1) & mask) {
      long entry = slots.get(slot);
      if (entry == 0) {
        return ~slot;
      }
      int id = (int) entry - 1;
      if (((entry ^ hash) & TAG) == 0 && states.holds(id * words, from, at, words)) {
        return id;
      }
    }
  }

  private static long entry(long hash, int id) {
    return (hash & TAG) | (id + 1);
  }

  /** Retired states are left out, which keeps a breadth-first search's table in the cache. */
  private void rebuild() {
    oldestInTable = oldestWanted;
    mask = Math.max(FIRST_CAPACITY, 2 * Integer.highestOneBit(3 * (size - oldestInTable))) - 1;
    slots.clear();
    long[] state = new long[words];
    for (int id = oldestInTable; id < size; id++) {
      read(id, state);
      long hash = hash(state, 0, words);
      slots.set(~probe(hash, state, 0), entry(hash, id));
      search.spend(1);
    }
  }

  @Override
  public void read(int id, long[] into) {
    states.read(id * words, into);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public void retireBefore(int id) {
    oldestWanted = id;
  }
}
