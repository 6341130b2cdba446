package dev.clew.service;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;

/** One lane's worker threads, and a count of their progress for the liveness probe. */
final class Workers implements Executor {
  private final ThreadPoolExecutor pool;
  private final LongAdder progress = new LongAdder();

  Workers(int count, ThreadFactory threads) {
    // The lane's window bounds this queue.
    pool =
        new ThreadPoolExecutor(
            count, count, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), threads);
    pool.prestartAllCoreThreads();
  }

  @Override
  public void execute(Runnable task) {
    pool.execute(task);
  }

  int count() {
    return pool.getMaximumPoolSize();
  }

  int busy() {
    return pool.getActiveCount();
  }

  /** Whether some request waits for a worker. */
  boolean hasBacklog() {
    return !pool.getQueue().isEmpty() && busy() == count();
  }

  void noteProgress() {
    progress.increment();
  }

  /** Rises while searches run or requests end. */
  long progress() {
    return progress.sum();
  }

  void shutDown() {
    pool.shutdown();
  }
}
