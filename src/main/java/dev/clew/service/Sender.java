package dev.clew.service;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.utils.ThreadUtils;
import org.jboss.logging.Logger;

/** Hands records to the producers, and reports how each fared. */
final class Sender {
  private static final Logger LOG = Logger.getLogger(Sender.class);
  private static final int LARGE_BYTES = 32 << 10;

  /** So many requests in one poll of one partition have been waiting. */
  private static final int BACKLOG = 200;

  private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(10);

  private final Producer<byte[], byte[]> batched;
  private final Producer<byte[], byte[]> bulk;
  private final Producer<byte[], byte[]> single;
  private final Metrics metrics;
  // A producer's callback runs on its network thread, which must not wait in another send.
  private final ScheduledExecutorService failures =
      Executors.newSingleThreadScheduledExecutor(
          ThreadUtils.createThreadFactory("clew-resend", true));
  private long lastLogged = System.nanoTime() - QUIET_NANOS;

  Sender(
      Producer<byte[], byte[]> batched,
      Producer<byte[], byte[]> bulk,
      Producer<byte[], byte[]> single,
      Metrics metrics) {
    this.batched = batched;
    this.bulk = bulk;
    this.single = single;
    this.metrics = metrics;
  }

  /**
   * Ends the job once the record is stored, or else calls the handler.
   *
   * @param again whether this follows a failure. The record then goes by itself, in case its batch
   *     was to blame.
   */
  void send(
      Job job,
      ProducerRecord<byte[], byte[]> record,
      boolean again,
      Consumer<SendFailure> onFailure) {
    Run run = job.run();
    var shared = run.batch().size() >= BACKLOG ? bulk : batched;
    var producer = again || record.value().length > LARGE_BYTES ? single : shared;
    try {
      var unused =
          producer.send(
              record,
              (metadata, exception) -> {
                if (exception == null) {
                  run.finishOne();
                } else {
                  report(record.topic(), exception, onFailure);
                }
              });
    } catch (RuntimeException e) {
      report(record.topic(), e, onFailure);
    }
  }

  /** How many partitions the topic has; 1 while that cannot be learnt. */
  int partitions(String topic) {
    try {
      return Math.max(1, batched.partitionsFor(topic).size());
    } catch (RuntimeException e) {
      return 1;
    }
  }

  /** Runs a task after a pause, which gives the broker or an operator time. */
  void later(Runnable task) {
    var unused = failures.schedule(() -> runOrPostpone(task), 1, TimeUnit.SECONDS);
  }

  private void report(String topic, Exception exception, Consumer<SendFailure> onFailure) {
    SendFailure failure = SendFailure.of(exception);
    metrics.sendFailed(failure);
    failures.execute(
        () -> {
          if (mayLog()) {
            LOG.warnf("Cannot write to %s: %s", topic, exception.getMessage());
          }
          runOrPostpone(() -> onFailure.accept(failure));
        });
  }

  /**
   * The executor would swallow a fault, such as a full heap, and the task's job would never end.
   */
  private void runOrPostpone(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException | Error fault) {
      later(task);
      if (mayLog()) {
        LOG.error("Sending a record again failed, and will be repeated", fault);
      }
    }
  }

  private boolean mayLog() {
    boolean due = System.nanoTime() - lastLogged >= QUIET_NANOS;
    if (due) {
      lastLogged = System.nanoTime();
    }
    return due;
  }
}
