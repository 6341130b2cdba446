package dev.clew.service;

import java.util.function.BooleanSupplier;

/**
 * A slow search's check for cancellation, which also offers its core to other threads a few times a
 * millisecond. A quick request passes through four threads, and each could otherwise wait out a
 * search's whole time slice. Java's thread priorities do nothing on Linux.
 */
final class GivingWay implements BooleanSupplier {
  private static final long NANOS_BETWEEN_OFFERS = 200_000;

  private final Job job;
  private long nextOffer = System.nanoTime();

  GivingWay(Job job) {
    this.job = job;
  }

  @Override
  @SuppressWarnings("ThreadPriorityCheck") // Only latency rests on the scheduler, not correctness.
  public boolean getAsBoolean() {
    long before = System.nanoTime();
    if (before - nextOffer >= 0) {
      Thread.yield();
      long after = System.nanoTime();
      // The search has a deadline too, so it keeps the core for at least as long as it lent it.
      nextOffer = after + Math.max(NANOS_BETWEEN_OFFERS, after - before);
    }
    return job.isCancelled();
  }
}
