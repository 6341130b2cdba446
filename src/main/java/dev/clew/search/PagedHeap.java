package dev.clew.search;

/** A binary heap of pairs of longs, least first: by key, then by value. */
public final class PagedHeap {
  private final PagedLongs pairs;
  private int size;

  public PagedHeap(Search search) {
    this.pairs = new PagedLongs(search);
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

  /** Removes the least pair, and returns its value. */
  public long removeLeast() {
    long least = valueAt(0);
    size--;
    // The last pair nearly always belongs near the bottom: sink the hole all the way, then rise.
    int hole = 0;
    for (int child = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && isBefore(keyAt(child + 1), valueAt(child + 1), child)) {
        child++;
      }
      put(hole, keyAt(child), valueAt(child));
      hole = child;
    }
    siftUp(hole, keyAt(size), valueAt(size));
    return least;
  }

  private void siftUp(int from, long key, long value) {
    int hole = from;
    while (hole > 0 && isBefore(key, value, (hole - 1) / 2)) {
      int parent = (hole - 1) / 2;
      put(hole, keyAt(parent), valueAt(parent));
      hole = parent;
    }
    put(hole, key, value);
  }

  private boolean isBefore(long key, long value, int place) {
    long other = keyAt(place);
    return key < other || (key == other && value < valueAt(place));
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
