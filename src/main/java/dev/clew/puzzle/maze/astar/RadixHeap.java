package dev.clew.puzzle.maze.astar;

import dev.clew.search.budget.Budget;
import java.util.Arrays;

/**
 * A frontier whose keys are never below the last one removed, as in A* with a consistent heuristic.
 *
 * <p>A key is eight digits of a byte each. An entry's level is the highest digit in which its key
 * differs from the last key removed, and its bucket is its own value of that digit. The lowest
 * bucket in use then holds the least key. When it is opened, its entries drop to lower levels.
 *
 * <p>Keys start at zero and may overflow: the top digit is read like a clock face. Among equal keys
 * the newest tends to come first, which in A* is the one nearest the goal.
 */
public final class RadixHeap {
  /** No key may be more than this, unsigned, above the last one removed. */
  static final long GREATEST_RISE = 0xFFL << 56;

  private static final int DIGITS = 256;
  private static final int BUCKETS = Long.BYTES * DIGITS;
  private static final int TOP_LEVEL = BUCKETS - DIGITS;
  private static final int NONE = 0;

  private final Budget budget;
  private final int[] firstIn = new int[BUCKETS];

  /** A bit for each bucket in use, and a bit for each word of those that is not zero. */
  private final long[] bucketsInUse = new long[BUCKETS / Long.SIZE];

  private int wordsInUse;

  /** Two longs an entry: its key, then the next entry of its list (high half) and its item. */
  private long[] entries = new long[64];

  private int entriesEnd = 2;
  private int firstUnused = NONE;
  private long lastKey;
  private int overflows;

  public RadixHeap(Budget budget) {
    this.budget = budget;
  }

  public boolean isEmpty() {
    return wordsInUse == 0;
  }

  /** The key of the item last removed. */
  public long lastKey() {
    return lastKey;
  }

  /** The same, had it not overflowed. */
  public double floor() {
    return Math.scalb((double) overflows, Long.SIZE) + 2.0 * (lastKey >>> 1) + (lastKey & 1);
  }

  public void clear() {
    for (; wordsInUse != 0; wordsInUse &= wordsInUse - 1) {
      int word = Integer.numberOfTrailingZeros(wordsInUse);
      Arrays.fill(firstIn, word * Long.SIZE, (word + 1) * Long.SIZE, NONE);
      bucketsInUse[word] = 0;
    }
    entriesEnd = 2;
    firstUnused = NONE;
    lastKey = 0;
    overflows = 0;
  }

  /** The item is not negative. */
  public void add(long key, int item) {
    int entry = firstUnused;
    if (entry == NONE) {
      entry = newEntry();
    } else {
      firstUnused = next(entry);
    }
    entries[entry] = key;
    link(entry, key, item);
  }

  private int newEntry() {
    if (entriesEnd == entries.length) {
      entries = Growth.doubled(entries, budget);
    }
    entriesEnd += 2;
    return entriesEnd - 2;
  }

  private void link(int entry, long key, int item) {
    int level = (Long.SIZE - 1 - Long.numberOfLeadingZeros((key ^ lastKey) | 1)) >> 3;
    int bucket = level * DIGITS + ((int) (key >>> (level * Byte.SIZE)) & (DIGITS - 1));
    entries[entry + 1] = ((long) firstIn[bucket] << Integer.SIZE) | item;
    firstIn[bucket] = entry;
    bucketsInUse[bucket >> 6] |= 1L << bucket;
    wordsInUse |= 1 << (bucket >> 6);
  }

  public int removeLeast() {
    int word = Integer.numberOfTrailingZeros(wordsInUse);
    int bucket = word * Long.SIZE + Long.numberOfTrailingZeros(bucketsInUse[word]);
    if (bucket >= TOP_LEVEL) {
      bucket = nextOnClockFace();
    }
    if (bucket >= DIGITS && next(firstIn[bucket]) != NONE) {
      bucket = open(bucket);
    }
    int entry = firstIn[bucket];
    int item = (int) entries[entry + 1];
    lastKey = entries[entry];
    setFirst(bucket, next(entry));
    entries[entry + 1] = (long) firstUnused << Integer.SIZE;
    firstUnused = entry;
    return item;
  }

  private int nextOnClockFace() {
    int bucket = TOP_LEVEL + (int) (lastKey >>> 56);
    while (firstIn[bucket] == NONE) {
      if (++bucket == BUCKETS) {
        bucket = TOP_LEVEL;
        overflows++;
      }
    }
    return bucket;
  }

  /** Spreads a bucket's entries over lower levels, and returns the bucket of the least. */
  private int open(int bucket) {
    int first = firstIn[bucket];
    setFirst(bucket, NONE);
    long least = entries[first];
    for (int entry = next(first); entry != NONE; entry = next(entry)) {
      least = Math.min(least, entries[entry]);
    }
    lastKey = least;
    for (int entry = first; entry != NONE; ) {
      int following = next(entry);
      link(entry, entries[entry], (int) entries[entry + 1]);
      entry = following;
    }
    return (int) least & (DIGITS - 1);
  }

  /** It has no branch, because whether a bucket is now empty cannot be predicted. */
  private void setFirst(int bucket, int entry) {
    firstIn[bucket] = entry;
    long word = bucketsInUse[bucket >> 6] ^ ((long) ((entry - 1) >>> 31) << bucket);
    bucketsInUse[bucket >> 6] = word;
    wordsInUse ^= (Long.numberOfLeadingZeros(word) >> 6) << (bucket >> 6);
  }

  private int next(int entry) {
    return (int) (entries[entry + 1] >>> Integer.SIZE);
  }
}
