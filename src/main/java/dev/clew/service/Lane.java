package dev.clew.service;

import dev.clew.kafka.LaneId;
import dev.clew.service.health.ClusterWatch;
import dev.clew.service.health.StallWatch;
import dev.clew.service.health.Supervisor;
import dev.clew.service.intake.Origin;
import dev.clew.service.intake.RecordSize;
import dev.clew.service.intake.RecordSource;
import dev.clew.service.metrics.Metrics;
import dev.clew.service.offsets.Batch;
import dev.clew.service.offsets.Committer;
import dev.clew.service.offsets.OffsetWindow;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;

/**
 * One topic, and the workers that answer it. It asks for a poll's records only while its window has
 * room, so that overload stays on the topic as lag.
 */
final class Lane implements RecordSource.PollListener {
  private static final Logger LOG = Logger.getLogger(Lane.class);

  /** A partition's records from one poll are shared out in about so many batches. */
  private static final int BATCHES_PER_POLL = 64;

  /** A worker holds a whole batch decoded, so past this size each record is its own batch. */
  private static final int MAX_BYTES_TO_GROUP = 1 << 20;

  private static final int LEAVE_SECONDS = 3;

  /**
   * A rebalance may keep the polling thread for some seconds, whatever {@code CLEW_STALL_MS} is.
   */
  private static final Duration LEAST_POLLING_PATIENCE = Duration.ofMinutes(1);

  private final LaneContext context;
  private final Workers workers;
  private final RecordSource source;
  private final RequestHandler handler;
  private final Supervisor supervisor;
  private final OffsetWindow window;
  private final Committer committer;
  private final StallWatch workStall;
  private final StallWatch pollingStall;
  private final AtomicBoolean pollRequested = new AtomicBoolean();
  private final AtomicBoolean commitQueued = new AtomicBoolean();
  private final AtomicLong commitsRun = new AtomicLong();
  private volatile boolean stopping;

  Lane(LaneContext context, RecordSource source, RequestHandler handler, Supervisor supervisor) {
    this.context = context;
    this.source = source;
    this.handler = handler;
    this.supervisor = supervisor;
    workers = context.workers();
    window = new OffsetWindow(context.policy().window(), this::onBatchEnded);
    committer = new Committer(window);
    Duration stall = context.settings().stall();
    workStall = new StallWatch(stall);
    pollingStall = new StallWatch(Collections.max(List.of(stall, LEAST_POLLING_PATIENCE)));
  }

  void start() {
    source.start(this);
    requestPoll();
  }

  @Override
  public void onPoll(
      Map<TopicPartition, List<ConsumerRecord<byte[], byte[]>>> polled, int generation) {
    polled.forEach((partition, records) -> shareOut(partition, records, generation));
    pollRequested.set(false);
    requestPoll();
  }

  @Override
  public void onAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
    committer.assigned(consumer, partitions);
  }

  @Override
  public void onRevoked(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
    committer.revoked(consumer, partitions);
  }

  @Override
  public void onFailure(Throwable failure) {
    if (failure instanceof KafkaException) {
      String cause = context.settings().kafka().explain(failure);
      supervisor.fail("The %s lane cannot read. %s".formatted(label(), cause), null);
    } else {
      supervisor.died(Thread.currentThread(), failure);
    }
  }

  /** Commits what is answered, when the polling thread is next free. */
  void commit() {
    if (commitQueued.compareAndSet(false, true)) {
      var unused =
          source
              .onPollingThread(committer::commit)
              .whenComplete(
                  (done, failure) -> {
                    commitsRun.incrementAndGet();
                    commitQueued.set(false);
                    if (failure instanceof Error) {
                      onFailure(failure);
                    }
                  });
    }
  }

  /** Takes no more records, and starts no more batches. */
  void stopIntake() {
    stopping = true;
  }

  /** Lets work go on until the deadline, stops the rest, commits, and leaves the group. */
  void drain(long deadline) {
    try {
      window.awaitEmpty(deadline);
      source
          .onPollingThread(consumer -> committer.revoked(consumer, consumer.assignment()))
          .get(LEAVE_SECONDS, TimeUnit.SECONDS);
      source.close();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException | TimeoutException | RuntimeException e) {
      LOG.warnf("The %s lane could not leave its group.", label());
    }
  }

  void checkProgress(boolean brokerAnswers) {
    long now = System.nanoTime();
    workStall.observe(now, workers.progress(), brokerAnswers && window.records() > 0);
    pollingStall.observe(now, commitsRun.get(), brokerAnswers);
  }

  /** Whether only a restart will get the lane going again. */
  boolean isStalled() {
    return workStall.isStalled() || pollingStall.isStalled();
  }

  boolean hasJoinedGroup() {
    return committer.hasJoinedGroup();
  }

  String label() {
    return context.policy().id().label();
  }

  void registerGauges(Metrics metrics, ClusterWatch cluster) {
    String[] tag = {"lane", label()};
    LaneId id = context.policy().id();
    metrics.gauge("clew.workers", "Searches that may run at once", workers::count, tag);
    metrics.gauge("clew.workers.busy", "Workers at work", workers::busy, tag);
    metrics.gauge(
        "clew.in.flight.requests", "Requests taken and not finished", window::records, tag);
    metrics.gauge("clew.in.flight.bytes", "Size of the requests in flight", window::bytes, tag);
    metrics.gauge("clew.lag.records", "The whole group's lag", () -> cluster.lag(id), tag);
    metrics.gauge(
        "clew.oldest.unanswered.age.seconds",
        "Age of the oldest request in flight",
        () -> Metrics.secondsSince(window.oldestTimestamp().orElse(Long.MAX_VALUE)),
        tag);
  }

  private void shareOut(
      TopicPartition partition, List<ConsumerRecord<byte[], byte[]>> records, int generation) {
    long bytes = RecordSize.of(records);
    int size = bytes > MAX_BYTES_TO_GROUP ? 1 : 1 + records.size() / BATCHES_PER_POLL;
    for (int from = 0; from < records.size(); from += size) {
      var part = records.subList(from, Math.min(from + size, records.size()));
      long timestamp = Origin.of(context.policy().id(), part.get(0)).timestamp();
      long share = size == 1 ? RecordSize.of(part) : bytes * part.size() / records.size();
      Batch batch = window.add(partition, generation, part, share, timestamp);
      if (batch != null) {
        workers.execute(() -> workOn(batch));
      }
    }
  }

  private void workOn(Batch batch) {
    if (stopping) {
      batch.records().forEach(record -> batch.abandonOne());
    } else {
      handler.handle(context, batch);
    }
  }

  private void onBatchEnded() {
    workers.noteProgress();
    requestPoll();
  }

  private void requestPoll() {
    if (!stopping
        && !pollRequested.get()
        && window.hasRoom()
        && pollRequested.compareAndSet(false, true)) {
      source.requestPoll();
    }
  }
}
