package dev.clew.puzzle.sokoban.bitboard;

import dev.clew.search.budget.Budget;
import java.util.Arrays;

/**
 * The sets of boxes that a search has met. Each has one entry for all its player's cells and for
 * both headings, so the look-up that finds a duplicate also finds where the two searches meet.
 *
 * <pre>
 * entry:  | boxes | cells reached by pushes | cells reached by pulls | newest visits: 2 ints |
 * </pre>
 */
final class BoxSetTable {
  private static final int ENTRY_WORDS = 4;
  private static final int SLOTS_PER_ENTRY = 8;
  private static final int FIRST_CAPACITY = 64;

  private final Budget budget;
  private long[] entries;

  /** Open addressing. A slot holds an entry's place in {@link #entries}, and place 0 is unused. */
  private int[] slots;

  private int end = ENTRY_WORDS;

  BoxSetTable(Budget budget) {
    this.budget = budget;
    entries = budget.newLongs(FIRST_CAPACITY * ENTRY_WORDS);
    slots = budget.newInts(FIRST_CAPACITY * SLOTS_PER_ENTRY);
  }

  /** The entry for these boxes, made now if there was none. */
  int entryOf(long boxes) {
    int slot = slotOf(boxes);
    int entry = slots[slot];
    if (entry == 0) {
      entry = end;
      end += ENTRY_WORDS;
      slots[slot] = entry;
      entries[entry] = boxes;
      if (end == entries.length) {
        grow();
      }
    }
    return entry;
  }

  private int slotOf(long boxes) {
    int mask = slots.length - 1;
    int slot = (int) ((boxes * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
    while (slots[slot] != 0 && entries[slots[slot]] != boxes) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    budget.reserve(2L * entries.length * Long.BYTES);
    entries = Arrays.copyOf(entries, 2 * entries.length);
    slots = budget.newInts(2 * slots.length);
    for (int entry = ENTRY_WORDS; entry < end; entry += ENTRY_WORDS) {
      slots[slotOf(entries[entry])] = entry;
    }
  }

  long boxes(int entry) {
    return entries[entry];
  }

  /** The player's cells that one heading has reached. The side is {@code Heading.side()}. */
  long reached(int entry, int side) {
    return entries[entry + 1 + side];
  }

  void addReached(int entry, int side, long cells) {
    entries[entry + 1 + side] |= cells;
  }

  int newestVisit(int entry, int side) {
    return (int) (entries[entry + 3] >>> (side * Integer.SIZE));
  }

  void setNewestVisit(int entry, int side, int visit) {
    entries[entry + 3] ^= (long) (visit ^ newestVisit(entry, side)) << (side * Integer.SIZE);
  }
}
