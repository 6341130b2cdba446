package dev.clew.service.health;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.quarkus.runtime.Quarkus;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Makes the service's threads, and ends the process when one of them dies. A replica that has lost
 * a thread would otherwise keep its partitions and answer nothing.
 */
public final class Supervisor {
  private static final Logger LOG = Logger.getLogger(Supervisor.class);
  private static final int EXIT_STATUS = 1;
  private static final Pattern KAFKA_THREAD =
      Pattern.compile("kafka-(producer-network|admin-client)");

  private final Runnable exit;
  private final Runnable halt;
  private final ScheduledExecutorService timers =
      Executors.newScheduledThreadPool(3, threads("timer"));
  private final AtomicReference<@Nullable String> failure = new AtomicReference<>();

  public Supervisor() {
    this(() -> Quarkus.asyncExit(EXIT_STATUS), () -> Runtime.getRuntime().halt(EXIT_STATUS));
  }

  Supervisor(Runnable exit, Runnable halt) {
    this.exit = exit;
    this.halt = halt;
  }

  public ThreadFactory threads(String name) {
    var count = new AtomicInteger();
    return task -> {
      Thread thread = new Thread(task, "clew-" + name + "-" + count.incrementAndGet());
      thread.setDaemon(true);
      thread.setUncaughtExceptionHandler(this::died);
      return thread;
    };
  }

  public Thread start(String name, Runnable task) {
    Thread thread = threads(name).newThread(task);
    thread.start();
    return thread;
  }

  /** Runs a task now, and then repeatedly with this pause between runs. */
  public void every(Duration period, Runnable task) {
    var unused = timers.scheduleWithFixedDelay(guarded(task), 0, period.toMillis(), MILLISECONDS);
  }

  /**
   * Called once the service has drained. Failures after this come from closing, and are ignored.
   */
  public void stop() {
    timers.shutdownNow();
  }

  /** For tasks on a scheduled executor, which would swallow what they throw. */
  public Runnable guarded(Runnable task) {
    return () -> {
      try {
        task.run();
      } catch (RuntimeException | Error fault) {
        died(Thread.currentThread(), fault);
      }
    };
  }

  /** Kafka's clients only log the death of a network thread, so those threads are polled. */
  public void watchKafkaThreads() {
    Set<Thread> watched = new HashSet<>(kafkaThreads());
    every(
        Duration.ofSeconds(1),
        () -> {
          watched.addAll(kafkaThreads()); // Producers are made as they are needed.
          watched.stream()
              .filter(thread -> !thread.isAlive())
              .forEach(thread -> fail("The thread " + thread.getName() + " has died.", null));
        });
  }

  private static List<Thread> kafkaThreads() {
    Thread[] all = new Thread[2 * Thread.activeCount()];
    return Arrays.stream(all, 0, Thread.enumerate(all))
        .filter(thread -> KAFKA_THREAD.matcher(thread.getName()).lookingAt())
        .toList();
  }

  /** After an {@link Error} nothing can be relied on, so the process ends without draining. */
  public void died(Thread thread, Throwable fault) {
    try {
      fail("The thread " + thread.getName() + " has failed.", fault);
    } finally {
      if (fault instanceof Error) {
        halt.run();
      }
    }
  }

  /** Fails both probes, and shuts the service down. */
  public void fail(String reason, @Nullable Throwable cause) {
    if (!timers.isShutdown() && failure.compareAndSet(null, reason)) {
      LOG.error(reason + " The service exits, so that it can be started again.", cause);
      exit.run();
    }
  }

  public Optional<String> failure() {
    return Optional.ofNullable(failure.get());
  }
}
