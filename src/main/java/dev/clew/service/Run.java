package dev.clew.service;

import dev.clew.solve.result.Part;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The jobs that a worker takes at once from a batch: one, or a few dozen small ones. They are
 * counted in the metrics together, when the last has ended. That happens on a producer's thread,
 * which gets through these arrays far sooner than through the results themselves.
 */
final class Run {
  /** The meters that a job counts toward, once the broker has stored what it led to. */
  interface Meters {
    /** The solve time is {@link #NO_SEARCH} where there was none. */
    void count(long solveNanos, long expanded, long ageMillis);
  }

  static final long NO_SEARCH = -1;

  private final Batch batch;
  private final @Nullable Meters[] meters;
  private final long[] solveNanos;
  private final long[] expanded;
  private final long[] produced;
  private final AtomicInteger unfinished;

  Run(Batch batch, int size) {
    this.batch = batch;
    meters = new Meters[size];
    solveNanos = new long[size];
    expanded = new long[size];
    produced = new long[size];
    unfinished = new AtomicInteger(size);
  }

  Batch batch() {
    return batch;
  }

  /** Says how a job will be counted, in place of anything said before. */
  void note(Job job, Meters toward, Part.@Nullable Stats stats) {
    meters[job.place()] = toward;
    solveNanos[job.place()] = stats == null ? NO_SEARCH : stats.solveNanos();
    expanded[job.place()] = stats == null ? 0 : stats.expanded();
    produced[job.place()] = job.origin().timestamp();
  }

  void abandon(Job job) {
    meters[job.place()] = null;
    batch.leaveUnanswered();
    finishOne();
  }

  void finishOne() {
    if (unfinished.decrementAndGet() == 0) {
      count();
      batch.finish(meters.length);
    }
  }

  private void count() {
    long now = System.currentTimeMillis();
    for (int place = 0; place < meters.length; place++) {
      Meters toward = meters[place];
      if (toward != null) {
        toward.count(solveNanos[place], expanded[place], now - produced[place]);
      }
    }
  }
}
