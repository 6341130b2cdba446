package dev.clew.search.store;

import dev.clew.search.budget.Budget;

/**
 * The marks on the states of a depth-first search's current path: a chained hash table in which a
 * state's entry is its depth. States leave in the reverse of the order in which they came, so
 * unmarking is only unlinking the head of a chain. Memory grows with the path, not with the budget.
 */
public final class PathSet {
  private final Budget budget;
  private final int words;

  /** For each depth: {@code | chain: 32, the chain's next entry: 32 | the state's words ... |}. */
  private final PagedLongs entries;

  /** For each chain, the depth of its newest entry, plus one. */
  private final PagedLongs heads;

  private int mask = 1023;
  private int length;

  public PathSet(int words, Budget budget) {
    this.budget = budget;
    this.words = words;
    this.entries = new PagedLongs(budget);
    this.heads = new PagedLongs(budget);
  }

  /** Unmarks everything at this depth or deeper, then marks the state. */
  public void mark(int depth, long[] state) {
    while (length > depth) {
      long link = entries.get(placeOf(--length));
      heads.set((int) (link >>> 32), link & 0xFFFFFFFFL);
      budget.spend(1);
    }
    entries.write(placeOf(length) + 1, state, 0, words);
    link(length++, state);
    if (length > mask) {
      grow();
    }
  }

  public boolean contains(long[] states, int at) {
    int entry = (int) heads.get(chainOf(states, at));
    while (entry != 0 && !entries.holds(placeOf(entry - 1) + 1, states, at, words)) {
      entry = (int) entries.get(placeOf(entry - 1));
    }
    return entry != 0;
  }

  private void link(int depth, long[] state) {
    int chain = chainOf(state, 0);
    entries.set(placeOf(depth), (long) chain << 32 | heads.get(chain));
    heads.set(chain, depth + 1);
  }

  private void grow() {
    mask = 2 * mask + 1;
    heads.clear();
    long[] state = new long[words];
    for (int depth = 0; depth < length; depth++) {
      entries.read(placeOf(depth) + 1, state);
      link(depth, state);
      budget.spend(1);
    }
  }

  private int chainOf(long[] states, int at) {
    return (int) HashedIndex.hash(states, at, words) & mask;
  }

  private int placeOf(int depth) {
    return depth * (words + 1);
  }
}
