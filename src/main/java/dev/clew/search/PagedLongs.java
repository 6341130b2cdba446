package dev.clew.search;

import java.util.Arrays;

/**
 * An endless array of longs, all zero at first, that takes memory from a search a page at a time.
 * Growing copies next to nothing, so a search of gigabytes still stops promptly, and a small search
 * in a large space pays only for the pages that it touches.
 */
public final class PagedLongs {
  private static final int PAGE_BITS = 13;
  private static final int PAGE_SIZE = 1 << PAGE_BITS;
  private static final long[] UNWRITTEN = {};

  private final Search search;
  private long[][] pages = {UNWRITTEN};

  /** The first page, which is all that most searches use. It starts short, and doubles. */
  private long[] first = UNWRITTEN;

  public PagedLongs(Search search) {
    this.search = search;
  }

  public long get(int index) {
    if (index < first.length) {
      return first[index];
    }
    long[] page = pageOf(index);
    int offset = index & (PAGE_SIZE - 1);
    return offset < page.length ? page[offset] : 0;
  }

  public void set(int index, long value) {
    if (index < first.length) {
      first[index] = value;
    } else {
      long[] page = pageOf(index);
      int offset = index & (PAGE_SIZE - 1);
      (offset < page.length ? page : makeRoomFor(index))[offset] = value;
    }
  }

  private long[] pageOf(int index) {
    int number = index >>> PAGE_BITS;
    return number < pages.length ? pages[number] : UNWRITTEN;
  }

  // Most states are one word, and setting up a loop costs more than that word: it is taken apart.

  void read(int index, long[] into) {
    read(index, into, into.length);
  }

  void read(int index, long[] into, int words) {
    into[0] = get(index);
    for (int word = 1; word < words; word++) {
      into[word] = get(index + word);
    }
  }

  void write(int index, long[] from, int at, int words) {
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
  public void clear() {
    clear(Long.MAX_VALUE);
  }

  /** The same, in less time where nothing has been written from this index on. */
  void clear(long end) {
    long left = end;
    for (int number = 0; number < pages.length && left > 0; number++, left -= PAGE_SIZE) {
      int length = (int) Math.min(left, pages[number].length);
      Arrays.fill(pages[number], 0, length, 0);
      search.spend(length / 64);
    }
  }

  private long[] makeRoomFor(int index) {
    int number = index >>> PAGE_BITS;
    int known = pages.length;
    if (number >= known) {
      pages = Arrays.copyOf(pages, Math.max(number + 1, 2 * known));
      Arrays.fill(pages, known, pages.length, UNWRITTEN);
    }
    int length = number > 0 ? PAGE_SIZE : 2 * Integer.highestOneBit(index | 32);
    // A sixteenth more, for what a page leaves unused at the end of one of the heap's regions.
    search.reserve((length - pages[number].length) * 17L / 16 * Long.BYTES);
    pages[number] = Arrays.copyOf(pages[number], length);
    first = pages[0];
    return pages[number];
  }
}
