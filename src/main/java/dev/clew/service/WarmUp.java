package dev.clew.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.clew.kafka.KafkaSettings;
import dev.clew.kafka.LaneId;
import dev.clew.service.cancel.Cancellations;
import dev.clew.service.health.Supervisor;
import dev.clew.service.metrics.Metrics;
import dev.clew.service.offsets.OffsetWindow;
import dev.clew.service.reply.CircuitBreaker;
import dev.clew.service.reply.Outbox;
import dev.clew.service.reply.ProducerProfile;
import dev.clew.service.reply.RecordWriter;
import dev.clew.service.reply.Retries;
import dev.clew.service.reply.Router;
import dev.clew.solve.Solver;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.prometheus.client.CollectorRegistry;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;

/**
 * Runs a request's whole path before the service reports ready. The first request would otherwise
 * wait a third of a second for classes to load and for connections to open.
 */
final class WarmUp {
  private static final int ROUNDS = 100;
  private static final Duration LONGEST = Duration.ofSeconds(1);

  private WarmUp() {}

  /** Requests of every kind and task. */
  static List<String> samples() {
    try (InputStream in = requireNonNull(WarmUp.class.getResourceAsStream("/warm-up.jsonl"))) {
      return new String(in.readAllBytes(), UTF_8).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Answers the samples as a lane would. Their results and their metrics go nowhere. */
  static void rehearse(Settings settings, Solver solver, Router router, Supervisor supervisor) {
    var metrics = new Metrics(new SimpleMeterRegistry(), new CollectorRegistry());
    var retries = new Retries(supervisor, metrics);
    var outbox =
        new Outbox(settings.kafka(), new Discard(), router, new CircuitBreaker(), retries, metrics);
    var handler = new RequestHandler(settings.limits(), solver, router, outbox, metrics);
    var workers = new Workers(1, supervisor.threads("warm-up"));
    var lane =
        new SearchMonitor.Context(LanePolicy.all(1).get(0), settings, workers, new Cancellations());
    var partition = new TopicPartition(settings.kafka().requestTopic(), 0);
    var window = new OffsetWindow(1, () -> {});
    window.assign(partition, 0, OptionalLong.empty());
    List<ConsumerRecord<byte[], byte[]>> records =
        samples().stream()
            .map(
                json ->
                    new ConsumerRecord<byte[], byte[]>(
                        partition.topic(), 0, 0, null, json.getBytes(UTF_8)))
            .toList();
    long deadline = System.nanoTime() + LONGEST.toNanos();
    for (int round = 0; round < ROUNDS && deadline - System.nanoTime() > 0; round++) {
      handler.handle(lane, requireNonNull(window.add(partition, 0, records, 0, 0)));
    }
    workers.shutDown();
  }

  /**
   * Sends a tombstone, which asks nothing, to each partition of the short lane's topic. That
   * connects the producers to the brokers, and gives a consumer its first records.
   */
  static void touchKafka(KafkaSettings kafka, RecordWriter writer, ProducerProfile profile)
      throws InterruptedException {
    String topic = kafka.topic(LaneId.SHORT);
    var forReplies = new ProducerProfile(true, profile.batchBytes());
    // Each of these calls fetches a topic's metadata.
    writer.partitionsOf(topic, forReplies);
    writer.partitionsOf(kafka.resultTopic(), profile);
    Stream.of(LaneId.MEDIUM, LaneId.SLOW)
        .forEach(lane -> writer.partitionsOf(kafka.topic(lane), profile));
    int partitions = writer.partitionsOf(topic, profile);
    var ended = new CountDownLatch(2 * partitions);
    for (int partition = 0; partition < partitions; partition++) {
      var tombstone = new ProducerRecord<byte[], byte[]>(topic, partition, new byte[1], null);
      writer.write(tombstone, profile, (stored, failure) -> ended.countDown());
      writer.write(tombstone, forReplies, (stored, failure) -> ended.countDown());
    }
    // If they fail or are slow, the service starts all the same.
    var unused = ended.await(LONGEST.toMillis(), TimeUnit.MILLISECONDS);
  }

  private static final class Discard implements RecordWriter {
    @Override
    public void write(
        ProducerRecord<byte[], byte[]> record, ProducerProfile profile, Callback callback) {
      callback.onCompletion(null, null);
    }

    @Override
    public int partitionsOf(String topic, ProducerProfile profile) {
      return 1;
    }
  }
}
