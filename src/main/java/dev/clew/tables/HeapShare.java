package dev.clew.tables;

/**
 * The part of the heap set aside for tables. Nothing is evicted: a running search would keep an
 * evicted table alive, and the count would no longer be true.
 */
final class HeapShare {
  private final long limit;
  private long taken;
  private int claimsOpen;

  HeapShare(long limit) {
    this.limit = limit;
  }

  synchronized long free() {
    return limit - taken;
  }

  /** Claims the bytes if that leaves {@code spare} free. */
  synchronized boolean tryClaim(long bytes, long spare) {
    if (bytes + spare > free()) {
      return false;
    }
    taken += bytes;
    claimsOpen++;
    return true;
  }

  /** Claims the bytes, first waiting for other builds to end if there is no room beside them. */
  synchronized void claim(long bytes) {
    boolean interrupted = false;
    while (bytes > free() && claimsOpen > 0) {
      try {
        wait();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    taken += bytes;
    claimsOpen++;
  }

  /** Closes a claim, giving back the bytes that no table keeps. */
  synchronized void settle(long unused) {
    taken -= unused;
    claimsOpen--;
    notifyAll();
  }
}
