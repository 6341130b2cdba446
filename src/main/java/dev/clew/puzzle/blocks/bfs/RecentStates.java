package dev.clew.puzzle.blocks.bfs;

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
    return size + more < slots.length / 6;
  }

  /** Keeps only the states of these layers, with room for at least so many more. */
  void refill(int more, WordLayer... layers) {
    int needed = more;
    for (WordLayer layer : layers) {
      needed += layer.size;
    }
    int wanted = Math.max(LEAST_SLOTS, 32 * Integer.highestOneBit(needed));
    if (wanted > slots.length) {
      budget.release((long) slots.length * Long.BYTES);
      slots = budget.newLongs(wanted);
    } else {
      Arrays.fill(slots, 0);
    }
    size = 0;
    for (WordLayer layer : layers) {
      addAll(layer.states, layer.images, layer.size, new int[layer.size]);
      budget.spend(layer.size);
    }
  }

  /**
   * Adds states, and lists in {@code fresh} those of which neither the state nor its image was
   * held. That is hard to predict, so no branch depends on it. The smaller of the two stands for
   * both.
   *
   * @return how many were listed
   */
  int addAll(long[] states, long[] images, int count, int[] fresh) {
    long[] table = slots;
    int mask = table.length - 1;
    int shift = Long.numberOfLeadingZeros(mask);
    int added = 0;
    for (int index = 0; index < count; index++) {
      long state = states[index];
      long image = images[index];
      long key = image ^ ((image ^ state) & ((state >>> 1) - (image >>> 1)) >> 63);
      int slot = (int) (((key ^ key >>> 29) * 0x9E3779B97F4A7C15L) >>> shift);
      long held = table[slot & mask];
      while ((signIfAny(held) & signIfAny(held ^ key)) < 0) {
        held = table[++slot & mask];
      }
      table[slot & mask] = key;
      fresh[added] = index;
      added += (int) (~signIfAny(held) >>> 63);
    }
    size += added;
    return added;
  }

  /** Negative unless the word is 0. */
  private static long signIfAny(long word) {
    return word | -word;
  }
}
