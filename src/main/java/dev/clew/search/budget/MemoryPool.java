package dev.clew.search.budget;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The memory that all running searches share. Each may grow to the same limit, however many run, so
 * the number of workers changes no answer.
 *
 * <p>When the pool runs out, a search evicts those that rank below it, and else waits for those
 * above. An evicted search starts again later. The search that ranks highest never waits for long,
 * so there is no deadlock. The ranks are:
 *
 * <ol>
 *   <li>the oldest search that is not urgent, so that long searches always progress;
 *   <li>urgent searches, the briefest first;
 *   <li>the others, oldest first.
 * </ol>
 */
public final class MemoryPool {
  /** Keeps every index into an array of longs within an int. */
  public static final long MAX_BYTES = 8L << 30;

  /** So much is not counted, and most searches never take the pool's lock. */
  private static final long UNCOUNTED = 256 << 10;

  private static final long CHUNK = 1 << 20;

  private static final long NOT_URGENT = Long.MAX_VALUE;

  private final long bytesEach;

  /** The leases that have asked for memory, oldest first. */
  private final List<Lease> leases = new ArrayList<>();

  private long free;

  public MemoryPool(long bytes, long bytesEach) {
    this.bytesEach = Math.min(Math.min(bytesEach, bytes), MAX_BYTES);
    this.free = bytes;
  }

  public Lease lease() {
    return new Lease(NOT_URGENT);
  }

  /** For a search that will end within about so long. */
  public Lease urgentLease(long nanos) {
    return new Lease(nanos);
  }

  private synchronized boolean grow(Lease lease, long total, int patienceMillis) {
    if (!leases.contains(lease)) {
      leases.add(lease);
    }
    long wanted = Math.min(bytesEach, total + CHUNK) - lease.held;
    if (wanted <= free && isFirstInLine(lease)) {
      free -= wanted;
      lease.held += wanted;
      lease.waiting = false;
      return true;
    }
    lease.waiting = true;
    evictBelow(lease, wanted - free);
    try {
      MILLISECONDS.timedWait(this, patienceMillis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return false;
  }

  /** Or memory freed for a search would go to whichever asked next. */
  private boolean isFirstInLine(Lease lease) {
    for (Lease other : leases) {
      if (other.waiting && ranked().indexOf(other) < ranked().indexOf(lease)) {
        return false;
      }
    }
    return true;
  }

  /** Evicts nobody unless that would free enough. */
  private void evictBelow(Lease lease, long shortfall) {
    List<Lease> ranked = ranked();
    List<Lease> victims = new ArrayList<>();
    long missing = shortfall;
    for (int rank = ranked.size() - 1; missing > 0 && ranked.get(rank) != lease; rank--) {
      if (ranked.get(rank).held > 0) {
        victims.add(ranked.get(rank));
        missing -= ranked.get(rank).held;
      }
    }
    if (missing <= 0) {
      victims.forEach(victim -> victim.evicted = true);
    }
  }

  private List<Lease> ranked() {
    Lease oldest =
        leases.stream().filter(lease -> lease.nanos == NOT_URGENT).findFirst().orElse(null);
    List<Lease> ranked = new ArrayList<>(leases);
    ranked.sort(Comparator.comparingLong(lease -> lease == oldest ? -1 : lease.nanos));
    return ranked;
  }

  private synchronized void takeBack(Lease lease) {
    free += lease.held;
    lease.held = 0;
    leases.remove(lease);
    notifyAll();
  }

  /** One search's part of the pool. One thread uses it. */
  public final class Lease {
    private final long nanos;
    private long held;
    private boolean waiting;
    private volatile boolean evicted;

    private Lease(long nanos) {
      this.nanos = nanos;
    }

    long limit() {
      return bytesEach;
    }

    /** Grows to this total if the pool allows it now. If not, waits a while for a change. */
    boolean tryToHold(long total, int patienceMillis) {
      return total <= Math.max(held, UNCOUNTED) || grow(this, total, patienceMillis);
    }

    boolean isEvicted() {
      return evicted;
    }

    void release() {
      if (held > 0 || waiting) {
        takeBack(this);
      }
    }
  }
}
