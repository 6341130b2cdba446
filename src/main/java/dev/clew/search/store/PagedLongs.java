package dev.clew.search.store;

import dev.clew.search.budget.Budget;
import java.util.Arrays;

/**
 * An endless array of longs, all zero at first, that takes memory from a search a page at a time.
 * Growing copies next to nothing, so a search of gigabytes still stops promptly, and a small search
 * in a large space pays only for the pages that it touches.
 *
 * <p>Past the first few, pages are cut from slabs that each nearly fill a megabyte. G1 with regions
 * of that size gives such an array a region of its own and never copies it. Copying a search's
 * pages, which all survive, would pause the search for longer than it may be late.
 */
public final class PagedLongs {
  private static final int PAGE_BITS = 13;
  private static final int PAGE_SIZE = 1 << PAGE_BITS;
  private static final int PAGES_A_SLAB = 15;
  private static final int SLAB_BYTES = 1 << 20;
  private static final long[] UNWRITTEN = {};

  private final Budget budget;

  /** For each page, the array that holds it and where in that it starts. */
  private long[][] holders = {UNWRITTEN};

  private int[] starts = {0};
  private long[] slab = UNWRITTEN;
  private int pagesMade;

  /** The first page, which is all that most searches use. It starts short, and doubles. */
  private long[] first = UNWRITTEN;

  public PagedLongs(Budget budget) {
    this.budget = budget;
  }

  public long get(int index) {
    if (index < first.length) {
      return first[index];
    }
    int page = index >>> PAGE_BITS;
    if (page >= holders.length) {
      return 0;
    }
    int at = starts[page] + (index & (PAGE_SIZE - 1));
    return at < holders[page].length ? holders[page][at] : 0;
  }

  public void set(int index, long value) {
    if (index < first.length) {
      first[index] = value;
      return;
    }
    int page = index >>> PAGE_BITS;
    int offset = index & (PAGE_SIZE - 1);
    if (page >= holders.length || offset >= holders[page].length) {
      makeRoomFor(index);
    }
    holders[page][starts[page] + offset] = value;
  }

  // Most states are one word, and setting up a loop costs more than copying it. So these methods
  // handle the first word outside their loops.

  public void read(int index, long[] into) {
    read(index, into, into.length);
  }

  public void read(int index, long[] into, int words) {
    into[0] = get(index);
    for (int word = 1; word < words; word++) {
      into[word] = get(index + word);
    }
  }

  public void write(int index, long[] from, int at, int words) {
    set(index, from[at]);
    for (int word = 1; word < words; word++) {
      set(index + word, from[at + word]);
    }
  }

  boolean holds(int index, long[] values, int at, int words) {
    boolean same = get(index) == values[at];
    for (int word = 1; same && word < words; word++) {
      same = get(index + word) == values[at + word];
    }
    return same;
  }

  /** Zeroes the array, and keeps its pages. */
  void clear() {
    clear(Long.MAX_VALUE);
  }

  /** The same, but faster, for an array that is already zero from this index on. */
  void clear(long end) {
    long left = end;
    for (int page = 0; page < holders.length && left > 0; page++, left -= PAGE_SIZE) {
      int length = (int) Math.min(left, Math.min(PAGE_SIZE, holders[page].length));
      Arrays.fill(holders[page], starts[page], starts[page] + length, 0);
      budget.spend(length / 64);
    }
  }

  private void makeRoomFor(int index) {
    int page = index >>> PAGE_BITS;
    int known = holders.length;
    if (page >= known) {
      holders = Arrays.copyOf(holders, Math.max(page + 1, 2 * known));
      starts = Arrays.copyOf(starts, holders.length);
      Arrays.fill(holders, known, holders.length, UNWRITTEN);
    }
    if (page == 0) {
      first = grown(first, 2 * Integer.highestOneBit(index | 32));
      holders[0] = first;
    } else if (pagesMade < PAGES_A_SLAB) {
      holders[page] = grown(UNWRITTEN, PAGE_SIZE);
      pagesMade++;
    } else {
      cutFromSlab(page);
    }
  }

  private long[] grown(long[] array, int length) {
    // A sixteenth more, for what an array leaves unused at the end of one of the heap's regions.
    budget.reserve((length - array.length) * 17L / 16 * Long.BYTES);
    return Arrays.copyOf(array, length);
  }

  private void cutFromSlab(int page) {
    if (pagesMade % PAGES_A_SLAB == 0) {
      budget.reserve(SLAB_BYTES);
      slab = new long[PAGES_A_SLAB * PAGE_SIZE];
    }
    holders[page] = slab;
    starts[page] = pagesMade++ % PAGES_A_SLAB * PAGE_SIZE;
  }
}
