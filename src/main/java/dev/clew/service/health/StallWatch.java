package dev.clew.service.health;

import java.time.Duration;

/** Tells a lane that is stuck from one that is idle, slow, or waiting for the broker. */
public final class StallWatch {
  private final Duration patience;
  private long lastProgress = -1;
  private long lastExcused;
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
      lastExcused = nanoTime;
    }
    lastProgress = progress;
    stalled = nanoTime - lastExcused > patience.toNanos();
  }

  public boolean isStalled() {
    return stalled;
  }
}
