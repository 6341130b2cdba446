package dev.clew.search.store;

import dev.clew.search.budget.Budget;

/** A binary heap of pairs of longs that are not negative, least first: by key, then by value. */
public final class PagedHeap {
  private final PagedLongs pairs;
  private int size;

  public PagedHeap(Budget budget) {
    this.pairs = new PagedLongs(budget);
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public long leastKey() {
    return keyAt(0);
  }

  public void add(long key, long value) {
    siftUp(size++, key, value);
  }

  /**
   * Adds a node of A*, whose id is then the low half of the value. Ties go to the least heuristic,
   * which is in the high half as a float: its bits keep the order of a long in half the room.
   */
  public void addNode(long key, long heuristic, int id) {
    add(key, (long) Float.floatToRawIntBits((float) heuristic) << 32 | id);
  }

  /** Removes the least pair, and returns its value. */
  public long removeLeast() {
    long least = valueAt(0);
    size--;
    // The last pair nearly always belongs near the bottom: sink the hole all the way, then rise.
    int hole = 0;
    for (int child = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size) {
        child += oneIfBefore(keyAt(child + 1), valueAt(child + 1), child);
      }
      put(hole, keyAt(child), valueAt(child));
      hole = child;
    }
    siftUp(hole, keyAt(size), valueAt(size));
    return least;
  }

  private void siftUp(int from, long key, long value) {
    int hole = from;
    while (hole > 0 && oneIfBefore(key, value, (hole - 1) / 2) == 1) {
      int parent = (hole - 1) / 2;
      put(hole, keyAt(parent), valueAt(parent));
      hole = parent;
    }
    put(hole, key, value);
  }

  /**
   * Subtracts one pair from the other, with a borrow, and takes the sign. A branch on which of two
   * children is less would be mispredicted half the time.
   */
  private int oneIfBefore(long key, long value, int place) {
    long borrow = (value - valueAt(place)) >>> 63;
    return (int) ((key - keyAt(place) - borrow) >>> 63);
  }

  private long keyAt(int place) {
    return pairs.get(2 * place);
  }

  private long valueAt(int place) {
    return pairs.get(2 * place + 1);
  }

  private void put(int place, long key, long value) {
    pairs.set(2 * place, key);
    pairs.set(2 * place + 1, value);
  }
}
