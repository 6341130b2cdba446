package dev.clew.service.reply;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.clew.service.health.Supervisor;
import dev.clew.service.metrics.Metrics;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/**
 * The thread on which failed writes are dealt with. A producer calls back on its network thread,
 * which must not wait in another write.
 */
public final class Retries {
  private static final Logger LOG = Logger.getLogger(Retries.class);
  private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(10);
  private static final int LONGEST_BACKOFF_MILLIS = 1000;

  private final Supervisor supervisor;
  private final Map<SendFailure, Runnable> counters = new EnumMap<>(SendFailure.class);
  private final ScheduledExecutorService thread;
  private long lastLogged = System.nanoTime() - QUIET_NANOS;

  public Retries(Supervisor supervisor, Metrics metrics) {
    this.supervisor = supervisor;
    thread = Executors.newSingleThreadScheduledExecutor(supervisor.threads("retry"));
    for (SendFailure failure : SendFailure.values()) {
      String help = "Writes that Kafka did not store";
      counters.put(
          failure,
          metrics.counter("clew.send.failures", help, "cause", failure.label())::increment);
    }
  }

  void run(Runnable task) {
    thread.execute(supervisor.guarded(task));
  }

  /** Runs a task after a pause that doubles with each try, from 2 ms to a second. */
  void backOff(int tries, Runnable task) {
    long millis = Math.min(LONGEST_BACKOFF_MILLIS, 1L << Math.min(tries, Integer.SIZE));
    var unused = thread.schedule(supervisor.guarded(task), millis, MILLISECONDS);
  }

  /** Counts a failure, and logs at most one in ten seconds. Call it only on the retry thread. */
  void report(String topic, Exception exception) {
    Objects.requireNonNull(counters.get(SendFailure.of(exception))).run();
    if (System.nanoTime() - lastLogged >= QUIET_NANOS) {
      lastLogged = System.nanoTime();
      LOG.warnf("Cannot write to %s: %s", topic, exception.getMessage());
    }
  }
}
