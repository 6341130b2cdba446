package dev.clew.puzzle.maze.flood;

import dev.clew.search.budget.Budget;

/**
 * The queue of a breadth-first search that works in batches. Within a batch the search reads and
 * writes the array itself, so its loop needs no test for room.
 */
final class BatchQueue {
  /** The most entries that a batch takes. Each may add four. */
  static final int BATCH = 128;

  private static final int ROOM = 4 * BATCH + 1;

  private final Budget budget;
  int[] entries;
  int head;
  int tail;

  BatchQueue(Budget budget) {
    this.budget = budget;
    entries = budget.newInts(4 * ROOM);
  }

  /** For the few entries that a search begins with. */
  void add(int entry) {
    entries[tail++] = entry;
  }

  /** Makes room for a batch, by dropping the entries already taken. False if none are left. */
  boolean nextBatch() {
    if (tail + ROOM > entries.length) {
      int length = 2 * (tail - head + ROOM);
      int[] moved = length > entries.length ? budget.newInts(2 * length) : entries;
      System.arraycopy(entries, head, moved, 0, tail - head);
      entries = moved;
      tail -= head;
      head = 0;
    }
    return head < tail;
  }
}
