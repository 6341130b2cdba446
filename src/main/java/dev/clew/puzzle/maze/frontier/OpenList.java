package dev.clew.puzzle.maze.frontier;

import dev.clew.search.Search;
import java.util.Arrays;

/**
 * The queue of an A* search whose keys never fall, and never rise by much at once.
 *
 * <p>Keys start at zero and may overflow: those in the queue at one time lie so close together that
 * their order is plain all the same, as on a clock face. The face is a ring of buckets, and only
 * the bucket under the hand is kept in order, in a heap that is usually tiny.
 */
public final class OpenList {
  private static final int BUCKETS = 1024;
  private static final int NONE = 0;
  private static final int ENTRY_BYTES = 2 * Long.BYTES + Integer.BYTES;

  private final Search search;
  private final int bucketBits;
  private final BucketHeap underHand;
  private final int[] firstIn = new int[BUCKETS];
  private final long[] occupied = new long[BUCKETS / Long.SIZE];
  private int hand;
  private long bucketsPassed;

  // The entries of the other buckets, and the unused ones, as linked lists.
  private long[] keys = new long[1];
  private long[] items = new long[1];
  private int[] links = new int[1];
  private int unused = NONE;
  private int inBuckets;

  /** No key will be more than {@code greatestRise}, unsigned, above the last one removed. */
  public OpenList(long greatestRise, Search search) {
    this.search = search;
    this.bucketBits =
        Long.SIZE - Long.numberOfLeadingZeros(Long.divideUnsigned(greatestRise, BUCKETS - 1));
    this.underHand = new BucketHeap(search);
  }

  public void add(long key, long item) {
    int bucket = (int) (key >>> bucketBits) & (BUCKETS - 1);
    if (bucket == hand) {
      underHand.add(key, item);
      return;
    }
    if (unused == NONE) {
      grow();
    }
    int entry = unused;
    unused = links[entry];
    keys[entry] = key;
    items[entry] = item;
    links[entry] = firstIn[bucket];
    firstIn[bucket] = entry;
    occupied[bucket / Long.SIZE] |= 1L << bucket;
    inBuckets++;
  }

  /** Readies the least entry, and is false where there is none. */
  public boolean advance() {
    if (!underHand.isEmpty()) {
      return true;
    }
    if (inBuckets == 0) {
      return false;
    }
    turnToOccupiedBucket();
    for (int entry = firstIn[hand]; entry != NONE; inBuckets--) {
      underHand.add(keys[entry], items[entry]);
      search.budget().spend(1);
      int following = links[entry];
      links[entry] = unused;
      unused = entry;
      entry = following;
    }
    firstIn[hand] = NONE;
    occupied[hand / Long.SIZE] &= ~(1L << hand);
    return true;
  }

  private void turnToOccupiedBucket() {
    int bucket = hand;
    long ahead = occupied[bucket / Long.SIZE] >>> bucket;
    while (ahead == 0) {
      bucket = ((bucket | (Long.SIZE - 1)) + 1) & (BUCKETS - 1);
      ahead = occupied[bucket / Long.SIZE];
    }
    bucket += Long.numberOfTrailingZeros(ahead);
    bucketsPassed += (bucket - hand) & (BUCKETS - 1);
    hand = bucket;
  }

  public long leastKey() {
    return underHand.leastKey();
  }

  public long removeLeast() {
    return underHand.removeLeast();
  }

  /** Every key in the queue, had it not overflowed, is at least this. */
  public double floor() {
    return Math.scalb((double) bucketsPassed, bucketBits);
  }

  private void grow() {
    int old = links.length;
    int length = Math.max(2 * old, 64);
    search.budget().reserve((long) ENTRY_BYTES * length);
    keys = Arrays.copyOf(keys, length);
    items = Arrays.copyOf(items, length);
    links = Arrays.copyOf(links, length);
    search.budget().release((long) ENTRY_BYTES * old);
    for (int entry = old; entry < length; entry++) {
      links[entry] = unused;
      unused = entry;
    }
  }
}
