package dev.clew.service.cancel;

import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The cancels that this replica remembers. Past either limit the oldest are forgotten. One thread
 * adds to them, and any may ask.
 */
public final class Cancellations {
  static final int MAX_COUNT = 200_000;
  private static final long MAX_BYTES = 32 << 20;

  /** About what the objects of one cancel take, beside its text. */
  private static final int OVERHEAD_BYTES = 144;

  /** The serial number tells a cancel from a later one of the same id, which replaces it. */
  private record Cancel(String id, boolean isPrefix, long timestamp, long serial) {
    long bytes() {
      return OVERHEAD_BYTES + 2L * id.length();
    }
  }

  private final Map<String, Cancel> ids = new ConcurrentHashMap<>();
  private final Map<String, Cancel> prefixes = new ConcurrentHashMap<>();

  /** How many prefixes have each length. An id is looked up once for each of these lengths. */
  private final Map<Integer, Integer> prefixLengths = new ConcurrentHashMap<>();

  private final Queue<Cancel> oldestFirst = new ArrayDeque<>();
  private long bytes;
  private final AtomicLong added = new AtomicLong();
  private final AtomicLong forgotten = new AtomicLong();

  /**
   * Remembers a cancel.
   *
   * @param pattern an id, in which a closing {@code *} stands for any text
   * @param timestamp when it was sent, in epoch milliseconds
   */
  public void add(String pattern, long timestamp) {
    boolean isPrefix = pattern.endsWith("*");
    String id = isPrefix ? pattern.substring(0, pattern.length() - 1) : pattern;
    Map<String, Cancel> known = isPrefix ? prefixes : ids;
    Cancel earlier = known.get(id);
    long latest = earlier == null ? timestamp : Math.max(timestamp, earlier.timestamp);
    Cancel cancel = new Cancel(id, isPrefix, latest, added.get());
    known.put(id, cancel);
    if (isPrefix) {
      prefixLengths.merge(id.length(), 1, Integer::sum);
    }
    oldestFirst.add(cancel);
    bytes += cancel.bytes();
    added.incrementAndGet();
    while (oldestFirst.size() > MAX_COUNT || bytes > MAX_BYTES) {
      forget(oldestFirst.remove());
    }
  }

  /**
   * Whether a cancel names this id, and was sent after the request's timestamp. Within one
   * millisecond the order is unknown, so the request is spared.
   */
  public boolean covers(String id, long timestamp) {
    if (isAfter(ids.get(id), timestamp)) {
      return true;
    }
    for (int length : prefixLengths.keySet()) {
      if (length <= id.length() && isAfter(prefixes.get(id.substring(0, length)), timestamp)) {
        return true;
      }
    }
    return false;
  }

  /** How many cancels were ever added. A search calls {@link #covers} again when this rises. */
  public long added() {
    return added.get();
  }

  public long forgotten() {
    return forgotten.get();
  }

  private void forget(Cancel cancel) {
    (cancel.isPrefix ? prefixes : ids).remove(cancel.id, cancel);
    if (cancel.isPrefix) {
      prefixLengths.computeIfPresent(cancel.id.length(), (length, n) -> n == 1 ? null : n - 1);
    }
    bytes -= cancel.bytes();
    forgotten.incrementAndGet();
  }

  private static boolean isAfter(@Nullable Cancel cancel, long timestamp) {
    return cancel != null && cancel.timestamp > timestamp;
  }
}
