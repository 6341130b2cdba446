package dev.clew.puzzle.blocks.space;

import dev.clew.search.budget.Budget;
import java.util.Arrays;

/**
 * The states of a breadth-first search's last layers, in an open-addressed set. Moves can be taken
 * back, so no older state can be met again. Forgetting those keeps the set in the CPU's cache.
 */
final class RecentStates {
  private static final int LEAST_SLOTS = 4096;

  private final Budget budget;

  /** No state is 0, so that marks a free slot. */
  private long[] slots = {};

  private int size;

  RecentStates(Budget budget) {
    this.budget = budget;
  }

  boolean hasRoomFor(int more) {
    return size + more < slots.length / 4;
  }

  /** Keeps only the states of these layers, with room for at least so many more. */
  void refill(int more, WordLayer... layers) {
    int needed = more;
    for (WordLayer layer : layers) {
      needed += layer.size;
    }
    int wanted = Math.max(LEAST_SLOTS, 16 * Integer.highestOneBit(needed));
    if (wanted > slots.length) {
      budget.release((long) slots.length * Long.BYTES);
      slots = budget.newLongs(wanted);
    } else {
      Arrays.fill(slots, 0);
    }
    size = 0;
    for (WordLayer layer : layers) {
      for (int index = 0; index < layer.size; index++) {
        add(layer.states[index], layer.images[index]);
      }
      budget.spend(layer.size);
    }
  }

  /**
   * Returns 1 if neither the state nor its image is held yet, else 0. That is hard to predict, so
   * no branch depends on it, nor on which of the two is smaller and stands for both.
   */
  int add(long state, long image) {
    long key = image ^ ((image ^ state) & ((state >>> 1) - (image >>> 1)) >> 63);
    int mask = slots.length - 1;
    long mixed = key * 0x9E3779B97F4A7C15L;
    int slot = (int) (((mixed ^ mixed >>> 32) * 0x9E3779B97F4A7C15L) >>> 36) & mask;
    long held = slots[slot];
    while ((signIfAny(held) & signIfAny(held ^ key)) < 0) {
      slot = (slot + 1) & mask;
      held = slots[slot];
    }
    slots[slot] = key;
    int added = (int) (~signIfAny(held) >>> 63);
    size += added;
    return added;
  }

  /** Negative unless the word is 0. */
  private static long signIfAny(long word) {
    return word | -word;
  }
}
