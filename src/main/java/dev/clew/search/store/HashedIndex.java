package dev.clew.search.store;

import dev.clew.search.budget.Budget;

/**
 * Numbers states 0, 1, 2, … as they are met, through an open-addressed table. A slot holds half of
 * the state's hash beside its id, so that a probe seldom reads a state that it does not want.
 *
 * <pre>
 * slot:  | high half of the hash: 32 | id, plus 1: 32 |     0 if it is free
 * </pre>
 */
public final class HashedIndex implements StateIndex {
  private static final int FIRST_CAPACITY = 256;
  private static final long TAG = -1L << 32;

  private final Budget budget;
  private final int words;
  private final PagedLongs states;
  private final PagedLongs slots;
  private int mask = FIRST_CAPACITY - 1;
  private int size;

  public HashedIndex(int words, Budget budget) {
    this.budget = budget;
    this.words = words;
    this.states = new PagedLongs(budget);
    this.slots = new PagedLongs(budget);
  }

  static long hash(long[] states, int at, int words) {
    long hash = states[at];
    for (int word = 1; word < words; word++) {
      hash = mix(hash) ^ states[at + word];
    }
    return mix(mix(hash));
  }

  private static long mix(long bits) {
    long product = bits * 0x9E3779B97F4A7C15L;
    return product ^ product >>> 32;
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
    if (size > mask / 2) {
      grow();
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

  private void grow() {
    mask = 2 * mask + 1;
    slots.clear();
    long[] state = new long[words];
    for (int id = 0; id < size; id++) {
      read(id, state);
      long hash = hash(state, 0, words);
      int slot = (int) hash & mask;
      while (slots.get(slot) != 0) {
        slot = (slot + 1) & mask;
      }
      slots.set(slot, entry(hash, id));
      budget.spend(1);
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
}
