package dev.clew.service;

import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import io.smallrye.reactive.messaging.kafka.KafkaConsumer;
import io.smallrye.reactive.messaging.kafka.api.IncomingKafkaRecordBatchMetadata;
import java.util.List;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.utils.ThreadUtils;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * A channel of requests and the workers that answer them. It asks the connector for a poll's
 * records only while its window has room, so that overload stays on the topic as lag.
 */
final class Lane implements Flow.Subscriber<Message<?>> {
  private static final Logger LOG = Logger.getLogger(Lane.class);

  private final Speed speed;
  private final Window window;
  private final KafkaConsumer<byte[], byte[]> consumer;
  private final Handler handler;
  private final Rest rest;
  private final StallWatch stallWatch;
  private final ThreadPoolExecutor workers;
  private final AtomicBoolean asking = new AtomicBoolean();
  private final AtomicBoolean commitQueued = new AtomicBoolean();
  private volatile Flow.@Nullable Subscription subscription;
  private volatile boolean stopping;
  private volatile boolean broken;

  Lane(Speed speed, Settings settings, Window window, KafkaClientService clients, Handler handler) {
    this.speed = speed;
    this.window = window;
    this.handler = handler;
    consumer = clients.getConsumer(speed.label());
    rest = new Rest(consumer, window);
    stallWatch = new StallWatch(settings.stall());
    // The window bounds this queue.
    workers =
        new ThreadPoolExecutor(
            settings.workers(),
            settings.workers(),
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            ThreadUtils.createThreadFactory("clew-" + speed.label() + "-%d", true));
  }

  @Override
  public void onSubscribe(Flow.Subscription subscription) {
    this.subscription = subscription;
    askForMore();
  }

  @Override
  public void onNext(Message<?> message) {
    IncomingKafkaRecordBatchMetadata<?, ?> poll =
        message.getMetadata(IncomingKafkaRecordBatchMetadata.class).orElseThrow();
    ConsumerRecords<?, ?> parcels = poll.getRecords();
    for (TopicPartition partition : parcels.partitions()) {
      Claim claim = window.claim(partition, poll.getConsumerGroupGenerationId());
      if (claim != null) {
        begin(new Batch(speed, claim, Parcels.open(parcels, partition), this::end));
      }
    }
    asking.set(false);
    askForMore();
    // The quick lane is full only for moments, in which it must go on fetching.
    if (speed == Speed.SLOW) {
      rest.untilRoom();
    }
  }

  @Override
  public void onError(Throwable failure) {
    LOG.errorf(failure, "The %s lane has stopped reading", speed.label());
    broken = true;
  }

  @Override
  public void onComplete() {}

  /** Commits what is answered, when the polling thread is next free. */
  void commit() {
    if (commitQueued.compareAndSet(false, true)) {
      consumer
          .runOnPollingThread(window::commit)
          .eventually(() -> commitQueued.set(false))
          .subscribe()
          .with(unused -> {}, failure -> LOG.debug("A commit failed.", failure));
    }
  }

  /** Takes no more records, and starts no more batches. */
  void stopIntake() {
    stopping = true;
  }

  /** Lets work go on until the deadline, cancels the rest, commits, and leaves the group. */
  void drain(long deadline, Departure departure) throws InterruptedException {
    window.awaitEmpty(deadline);
    try {
      if (subscription != null) {
        departure.leave(consumer, subscription::cancel, window::releaseAll);
      }
    } catch (RuntimeException e) {
      LOG.warnf("The %s lane could not take leave of its group.", speed.label());
    }
  }

  Speed speed() {
    return speed;
  }

  Window window() {
    return window;
  }

  int workers() {
    return workers.getMaximumPoolSize();
  }

  int busyWorkers() {
    return workers.getActiveCount();
  }

  void checkProgress(boolean brokerAnswers) {
    stallWatch.observe(
        System.nanoTime(), window.batchesEnded(), brokerAnswers && window.records() > 0);
  }

  /** Whether only a restart will get the lane going again. */
  boolean isStuck() {
    return broken || stallWatch.isStalled();
  }

  private void askForMore() {
    Flow.Subscription source = subscription;
    if (source != null && !stopping && window.hasRoom() && asking.compareAndSet(false, true)) {
      source.request(1);
    }
  }

  private void begin(Batch batch) {
    window.begin(batch);
    for (int i = 0; i < Math.min(workers(), batch.size()); i++) {
      workers.execute(() -> workOn(batch));
    }
  }

  private void workOn(Batch batch) {
    if (stopping) {
      batch.abandonIfUntouched();
    }
    for (List<Job> jobs = batch.nextJobs(); !jobs.isEmpty(); jobs = batch.nextJobs()) {
      handler.handle(jobs, workers);
    }
  }

  private void end(Batch batch) {
    window.end(batch);
    askForMore();
  }
}
