package dev.clew.search;

import java.util.Arrays;

/**
 * An endless array of longs, all zero at first, that takes memory from a search a page at a time.
 * Growing copies no contents, so a search of gigabytes still stops promptly, and a small search in
 * a large space pays only for the pages that it touches.
 */
public final class PagedLongs {
  private static final int PAGE_BITS = 10;
  private static final int PAGE_SIZE = 1 << PAGE_BITS;

  /** With the array's header and its place in the list of pages. */
  private static final int PAGE_BYTES = PAGE_SIZE * Long.BYTES + 32;

  /** Stands in for every page not yet written, so that reading needs no test for one. */
  private static final long[] BLANK = new long[PAGE_SIZE];

  private final Search search;
  private long[][] pages = {BLANK};
  private long bytes;

  public PagedLongs(Search search) {
    this.search = search;
  }

  public long get(int index) {
    int page = index >>> PAGE_BITS;
    return page < pages.length ? pages[page][index & (PAGE_SIZE - 1)] : 0;
  }

  public void set(int index, long value) {
    int number = index >>> PAGE_BITS;
    long[] page = number < pages.length ? pages[number] : BLANK;
    (page == BLANK ? addPage(number) : page)[index & (PAGE_SIZE - 1)] = value;
  }

  void read(int index, long[] into) {
    for (int word = 0; word < into.length; word++) {
      into[word] = get(index + word);
    }
  }

  void write(int index, long[] from, int at, int words) {
    for (int word = 0; word < words; word++) {
      set(index + word, from[at + word]);
    }
  }

  boolean holds(int index, long[] values, int at, int words) {
    for (int word = 0; word < words; word++) {
      if (get(index + word) != values[at + word]) {
        return false;
      }
    }
    return true;
  }

  /** Zeroes the array, and gives its memory back. */
  public void clear() {
    search.release(bytes);
    bytes = 0;
    pages = new long[][] {BLANK};
  }

  private long[] addPage(int number) {
    search.reserve(PAGE_BYTES);
    bytes += PAGE_BYTES;
    int known = pages.length;
    if (number >= known) {
      pages = Arrays.copyOf(pages, Math.max(number + 1, 2 * known));
      Arrays.fill(pages, known, pages.length, BLANK);
    }
    pages[number] = new long[PAGE_SIZE];
    return pages[number];
  }
}
