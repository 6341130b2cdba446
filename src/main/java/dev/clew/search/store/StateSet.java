package dev.clew.search.store;

import dev.clew.search.budget.Budget;

/**
 * An open-addressed set that holds the states themselves, so that a look-up costs one cache miss.
 * States come in batches. A first loop only loads each one's slot, as a prefetch, so that those
 * misses overlap.
 */
public final class StateSet {
  private static final int LEAST_CAPACITY = 256;

  private final int words;

  /**
   * A state's first word is kept plus one, so that zero means a free slot. A probe runs on past the
   * capacity, and never wraps round. A state whose first word is -1 would look free, so it is kept
   * in {@link #overflow}.
   */
  private final PagedLongs slots;

  /** For each state of a call, where its probe begins. */
  private final int[] homes;

  private final HashedIndex overflow;

  private int capacity = LEAST_CAPACITY;
  private int size;

  @SuppressWarnings("unused") // Keeps the compiler from dropping loads made only to fill the cache.
  private long touched;

  public StateSet(int words, int mostAtOnce, Budget budget) {
    this.words = words;
    this.slots = new PagedLongs(budget);
    this.overflow = new HashedIndex(words, budget);
    this.homes = new int[mostAtOnce];
  }

  public boolean hasRoomFor(int more) {
    return size + more <= capacity / 8 * 5;
  }

  /** Empties the set, and sizes it so that this many states fill a quarter. */
  public void clearFor(int states) {
    slots.clear((capacity + (long) size) * words);
    size = 0;
    capacity = Math.max(LEAST_CAPACITY, 4 * states);
  }

  /** Lists in {@code added} which of the states were new, and returns how many. */
  public int addAll(long[] states, int count, int[] added) {
    findHomes(states, count);
    int fresh = 0;
    for (int state = 0; state < count; state++) {
      int at = state * words;
      int slot = probe(homes[state], states, at);
      if (states[at] == -1) {
        int known = overflow.size();
        if (overflow.idOf(states, at) == known) {
          added[fresh++] = state;
        }
      } else if (slot < 0) {
        slots.set(~slot, states[at] + 1);
        for (int word = 1; word < words; word++) {
          slots.set(~slot + word, states[at + word]);
        }
        added[fresh++] = state;
      }
    }
    size += fresh;
    return fresh;
  }

  /** The first of the states that is in the set, or else their count. */
  public int firstHeld(long[] states, int count) {
    findHomes(states, count);
    int state = 0;
    while (state < count && !holds(homes[state], states, state * words)) {
      state++;
    }
    return state;
  }

  private boolean holds(int home, long[] states, int at) {
    return (states[at] == -1 ? overflow.find(states, at) : probe(home, states, at)) >= 0;
  }

  private void findHomes(long[] states, int count) {
    for (int state = 0; state < count; state++) {
      long fraction = HashedIndex.hash(states, state * words, words) >>> 32;
      homes[state] = (int) ((fraction * capacity) >>> 32) * words;
    }
    long seen = 0;
    for (int state = 0; state < count; state++) {
      seen ^= slots.get(homes[state]);
    }
    touched = seen;
  }

  /** The state's slot, or else the complement of the free slot where it belongs. */
  private int probe(int home, long[] states, int at) {
    for (int slot = home; ; slot += words) {
      long first = slots.get(slot);
      if (first == 0) {
        return ~slot;
      }
      if (first == states[at] + 1
          && (words == 1 || slots.holds(slot + 1, states, at + 1, words - 1))) {
        return slot;
      }
    }
  }
}
