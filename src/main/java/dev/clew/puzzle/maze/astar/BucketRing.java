package dev.clew.puzzle.maze.astar;

import dev.clew.search.budget.Budget;
import java.util.Arrays;

/**
 * Dial's frontier: a ring of unsorted buckets, numbered by key. It suits keys that are never below
 * the current bucket, nor a whole ring above it. Callers read and fill a bucket's array themselves,
 * so that their loops need no branch.
 */
public final class BucketRing {
  private final int[][] buckets;
  private final int[] sizes;
  private final Budget budget;

  /** A ring of 2 to the power of {@code bits} buckets. */
  public BucketRing(int bits, Budget budget) {
    this.budget = budget;
    sizes = budget.newInts(1 << bits);
    buckets = new int[sizes.length][];
    Arrays.fill(buckets, new int[0]);
  }

  public int length() {
    return sizes.length;
  }

  public void clear() {
    Arrays.fill(sizes, 0);
  }

  public int size(int bucket) {
    return sizes[bucket & (sizes.length - 1)];
  }

  public void resize(int bucket, int size) {
    sizes[bucket & (sizes.length - 1)] = size;
  }

  public int[] entries(int bucket) {
    return buckets[bucket & (buckets.length - 1)];
  }

  /** A bucket's entries, with room for eight more. */
  int[] withRoom(int bucket) {
    int slot = bucket & (buckets.length - 1);
    if (sizes[slot] + 8 > buckets[slot].length) {
      buckets[slot] = Growth.doubled(buckets[slot], budget);
    }
    return buckets[slot];
  }

  public void add(int bucket, int entry) {
    withRoom(bucket)[sizes[bucket & (sizes.length - 1)]++] = entry;
  }

  /** How far it is from this bucket to the first that has entries. Negative if none has. */
  public int gapFrom(int bucket) {
    for (int gap = 0; gap < sizes.length; gap++) {
      if (size(bucket + gap) > 0) {
        return gap;
      }
    }
    return -1;
  }
}
