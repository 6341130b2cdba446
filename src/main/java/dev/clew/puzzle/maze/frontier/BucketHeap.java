package dev.clew.puzzle.maze.frontier;

import dev.clew.search.Search;
import java.util.Arrays;

/**
 * A binary heap for one bucket of an {@link OpenList}. It leaves equal keys where they are, so a
 * bucket of equal keys costs no more than a stack, and recent entries, nearer the goal, come first.
 */
public final class BucketHeap {
  private final Search search;
  private long[] keys = new long[16];
  private long[] items = new long[16];
  private int size;

  BucketHeap(Search search) {
    this.search = search;
  }

  boolean isEmpty() {
    return size == 0;
  }

  long leastKey() {
    return keys[0];
  }

  void add(long key, long item) {
    if (size == keys.length) {
      search.budget().reserve(2L * Long.BYTES * size);
      keys = Arrays.copyOf(keys, 2 * size);
      items = Arrays.copyOf(items, 2 * size);
    }
    int hole = size++;
    while (hole > 0 && key < keys[(hole - 1) >> 1]) {
      hole = fill(hole, (hole - 1) >> 1);
    }
    keys[hole] = key;
    items[hole] = item;
  }

  long removeLeast() {
    long least = items[0];
    long key = keys[--size];
    int hole = 0;
    for (int child = 1; child < size; child = 2 * hole + 1) {
      int lesser = keys[child + 1] < keys[child] ? child + 1 : child;
      if (key <= keys[lesser]) {
        break;
      }
      hole = fill(hole, lesser);
    }
    fill(hole, size);
    return least;
  }

  /** Moves an entry into the hole, and returns the hole that it leaves. */
  private int fill(int hole, int from) {
    keys[hole] = keys[from];
    items[hole] = items[from];
    return from;
  }
}
