package dev.clew.service.cancel;

import dev.clew.format.json.CancelJson;
import dev.clew.kafka.KafkaSettings;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jboss.logging.Logger;

/**
 * Follows the cancel topic until it is stopped. Every replica needs every cancel, so this consumer
 * has no group and commits nothing.
 */
public final class CancelReader implements Runnable {
  private static final Logger LOG = Logger.getLogger(CancelReader.class);
  private static final Duration POLL_TIMEOUT = Duration.ofSeconds(1);
  private static final long MAX_SKEW_MILLIS = 60_000;
  private static final Duration CALL_TIMEOUT = Duration.ofSeconds(5);

  private final KafkaSettings kafka;
  private final Cancellations cancellations;
  private final CompletableFuture<Boolean> caughtUp = new CompletableFuture<>();
  private final AtomicLong malformed = new AtomicLong();

  /** Each partition's end offset when it was first seen. Reading that far is catching up. */
  private final Map<TopicPartition, Long> ends = new HashMap<>();

  private volatile boolean stopped;

  public CancelReader(KafkaSettings kafka, Cancellations cancellations) {
    this.kafka = kafka;
    this.cancellations = cancellations;
  }

  /** Waits until the cancels that were sent before the start are known. */
  public void awaitCaughtUp() {
    caughtUp.join();
  }

  public long malformed() {
    return malformed.get();
  }

  @Override
  public void run() {
    var consumer = consumer();
    while (!stopped) {
      try {
        followNewPartitions(consumer);
        read(consumer);
      } catch (RetriableException e) {
        LOG.debug("The cancel topic cannot be read just now.", e);
      }
    }
    consumer.close(CloseOptions.timeout(Duration.ZERO));
  }

  /** Does not wait: the reader has nothing to save. */
  public void stop() {
    stopped = true;
  }

  /** Starts each new partition as many records before its end as {@link Cancellations} holds. */
  private void followNewPartitions(Consumer<byte[], byte[]> consumer) {
    List<TopicPartition> added =
        consumer.partitionsFor(kafka.cancelTopic(), CALL_TIMEOUT).stream()
            .map(info -> new TopicPartition(info.topic(), info.partition()))
            .filter(partition -> !ends.containsKey(partition))
            .toList();
    if (!added.isEmpty()) {
      ends.putAll(consumer.endOffsets(added, CALL_TIMEOUT));
      consumer.assign(List.copyOf(ends.keySet()));
      for (TopicPartition partition : added) {
        // An offset that retention has removed is reset to the earliest.
        long end = ends.getOrDefault(partition, 0L);
        consumer.seek(partition, Math.max(0, end - Cancellations.MAX_COUNT));
      }
    }
  }

  private void read(Consumer<byte[], byte[]> consumer) {
    if (ends.isEmpty()) {
      LockSupport.parkNanos(POLL_TIMEOUT.toNanos()); // The topic is not there yet.
      return;
    }
    if (!caughtUp.isDone()
        && ends.entrySet().stream()
            .allMatch(end -> consumer.position(end.getKey(), CALL_TIMEOUT) >= end.getValue())) {
      caughtUp.complete(true);
    }
    consumer.poll(POLL_TIMEOUT).forEach(this::remember);
  }

  private void remember(ConsumerRecord<byte[], byte[]> record) {
    try {
      String id = CancelJson.read(record.value() == null ? new byte[0] : record.value());
      // Only its timestamp keeps a cancel from applying to requests sent after it.
      if (record.timestamp() <= 0
          || record.timestamp() > System.currentTimeMillis() + MAX_SKEW_MILLIS) {
        throw new InvalidInput(null, "its timestamp is missing, or over a minute in the future");
      }
      cancellations.add(id, record.timestamp());
    } catch (InvalidInput mistake) {
      malformed.incrementAndGet();
      LOG.warnf(
          "Passing over the malformed cancel at %s:%s:%s: %s",
          record.topic(),
          record.partition(),
          record.offset(),
          UserText.visible(mistake.getMessage()));
    }
  }

  private Consumer<byte[], byte[]> consumer() {
    var properties = kafka.consumer(Map.of("metadata.max.age.ms", "30000"));
    properties.put("client.id", properties.getOrDefault("client.id", "clew") + "-cancel");
    properties.remove("group.instance.id");
    properties.put("allow.auto.create.topics", "false");
    properties.put("enable.auto.commit", "false");
    properties.put("auto.offset.reset", "earliest");
    properties.put("isolation.level", "read_committed");
    // Kafka's limits count compressed bytes, so only a small poll bounds the memory.
    properties.put("max.poll.records", "32");
    return new KafkaConsumer<>(
        properties, new ByteArrayDeserializer(), new ByteArrayDeserializer());
  }
}
