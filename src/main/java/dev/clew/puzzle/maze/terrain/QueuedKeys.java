package dev.clew.puzzle.maze.terrain;

import dev.clew.search.budget.Budget;
import java.util.Arrays;

/**
 * The keys with which cells were lately queued, so that a way that is no better is not queued too.
 * It is small enough to stay in the cache, and so may forget a cell. That costs only a spare entry.
 */
final class QueuedKeys {
  private static final int MOST_SLOTS = 1 << 14;

  /** Two longs a slot: the cell, and its key. No cell's number is 0. */
  private final long[] slots;

  QueuedKeys(long cells, Budget budget) {
    int count = (int) Math.min(MOST_SLOTS, Long.highestOneBit(cells) * 2);
    slots = budget.newLongs(2 * count);
  }

  void clear() {
    Arrays.fill(slots, 0);
  }

  /** False only if the cell is queued with a key that is no greater. No key is below the floor. */
  boolean improves(int cell, long key, long floor) {
    int slot = 2 * (cell & (slots.length / 2 - 1));
    if (slots[slot] == cell && Long.compareUnsigned(slots[slot + 1] - floor, key - floor) <= 0) {
      return false;
    }
    slots[slot] = cell;
    slots[slot + 1] = key;
    return true;
  }
}
