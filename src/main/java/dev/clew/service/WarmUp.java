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
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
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

  /** Each stage ends after this, however few rounds it has made. */
  private static final Duration LONGEST = Duration.ofMillis(700);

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
    var lane = new LaneContext(LanePolicy.all(1).get(0), settings, workers, new Cancellations());
    var partition = new TopicPartition(settings.kafka().requestTopic(), 0);
    var window = new OffsetWindow(1, () -> {});
    window.assign(partition, 0, OptionalLong.empty());
    List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>();
    for (String json : samples()) {
      records.add(new ConsumerRecord<>(partition.topic(), 0, 0, null, json.getBytes(UTF_8)));
    }
    repeat(round -> handler.handle(lane, requireNonNull(window.add(partition, 0, records, 0, 0))));
    workers.shutDown();
  }

  /** Has the producers fetch the topics' metadata, and connect to the brokers. */
  static void connect(KafkaSettings kafka, RecordWriter writer, ProducerProfile profile) {
    writer.partitionsOf(kafka.topic(LaneId.SHORT), new ProducerProfile(true, profile.batchBytes()));
    writer.partitionsOf(kafka.resultTopic(), profile.forBacklog());
    Stream.of(kafka.resultTopic(), kafka.topic(LaneId.MEDIUM), kafka.topic(LaneId.SLOW))
        .forEach(topic -> writer.partitionsOf(topic, profile));
    sendTombstones(kafka, writer, profile);
  }

  /**
   * Sends tombstones to the short lane's topic, one after another. They get no result, but they
   * exercise the producers and a consumer until the JIT has compiled them.
   */
  static void sendTombstones(KafkaSettings kafka, RecordWriter writer, ProducerProfile profile) {
    String topic = kafka.topic(LaneId.SHORT);
    var forReplies = new ProducerProfile(true, profile.batchBytes());
    int partitions = writer.partitionsOf(topic, profile);
    repeat(
        round -> {
          var tombstone =
              new ProducerRecord<byte[], byte[]>(topic, round % partitions, new byte[1], null);
          var ended = new CompletableFuture<Boolean>();
          writer.write(tombstone, forReplies, (stored, failure) -> {});
          writer.write(tombstone, profile, (stored, failure) -> ended.complete(true));
          // If it fails or is slow, the service starts all the same.
          ended.completeOnTimeout(false, LONGEST.toMillis(), TimeUnit.MILLISECONDS).join();
        });
  }

  private static void repeat(IntConsumer stage) {
    long deadline = System.nanoTime() + LONGEST.toNanos();
    for (int round = 0; round < ROUNDS && deadline - System.nanoTime() > 0; round++) {
      stage.accept(round);
    }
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
