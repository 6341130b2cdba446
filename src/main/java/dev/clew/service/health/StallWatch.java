package dev.clew.service.health;

import java.time.Duration;

/** Detects a stalled lane: one that has had work and a broker, and yet made no progress. */
public final class StallWatch {
  private final Duration patience;
  private long lastProgress = -1;
  private long lastHealthy;
  private volatile boolean stalled;

  public StallWatch(Duration patience) {
    this.patience = patience;
  }

  /**
   * Takes one look at the lane.
   *
   * @param progress a count that rises whenever the lane gets something done
   * @param couldWork whether it has work in hand, and the broker answers
   */
  public void observe(long nanoTime, long progress, boolean couldWork) {
    if (progress != lastProgress || !couldWork) {
      lastHealthy = nanoTime;
    }
    lastProgress = progress;
    stalled = nanoTime - lastHealthy > patience.toNanos();
  }

  public boolean isStalled() {
    return stalled;
  }
}
