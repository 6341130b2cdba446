package dev.clew.service;

import dev.clew.kafka.KafkaSettings;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.reactive.messaging.ClientCustomizer;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.CooperativeStickyAssignor;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.eclipse.microprofile.config.Config;

/** Configures the connector's channels: a consumer for each lane, and three producers. */
@Singleton
final class Channels implements ClientCustomizer<Map<String, Object>> {
  /** The producer for small records: many to a batch, not compressed. */
  static final String BATCHED = "batched";

  /** The same for a backlog, where fuller batches are worth a few milliseconds' wait. */
  static final String BULK = "bulk";

  /** The producer for large records and second tries: each by itself, compressed. */
  static final String SINGLE = "single";

  private static final int BATCH_BYTES = 128 << 10;

  private final KafkaSettings kafka;
  private final KafkaClientService clients;
  private final int batchBytes;

  Channels(Settings settings, KafkaClientService clients) {
    this.clients = clients;
    kafka = settings.kafka();
    try (var topics = new Topics(settings)) {
      topics.ensure();
      // Kafka's producer splits a refused batch into batches of the same size, without end.
      batchBytes =
          Stream.of(kafka.resultTopic(), kafka.slowTopic())
              .flatMap(topic -> topics.largestBatch(topic).stream())
              .reduce(BATCH_BYTES, Math::min);
    }
  }

  /** Fails as the channels would, if the operator's properties do not go together. */
  static void checkClients(KafkaSettings kafka) {
    new KafkaProducer<byte[], byte[]>(producer(kafka, BATCH_BYTES, 0)).close(Duration.ZERO);
    var bytes = new ByteArrayDeserializer();
    new KafkaConsumer<>(consumer(kafka, Speed.QUICK), bytes, bytes)
        .close(CloseOptions.timeout(Duration.ZERO));
  }

  /** Replaces Quarkus's map of every {@code KAFKA_*} variable, whatever put it there. */
  @Produces
  @Identifier("default-kafka-broker")
  static Map<String, Object> everyChannel(Settings settings) {
    return Map.of("bootstrap.servers", settings.kafka().servers());
  }

  @Produces
  @Identifier("quick")
  static Map<String, Object> quickChannel(Settings settings) {
    return channel(settings.kafka(), Speed.QUICK);
  }

  @Produces
  @Identifier("slow")
  static Map<String, Object> slowChannel(Settings settings) {
    return channel(settings.kafka(), Speed.SLOW);
  }

  /** Client properties go in here, untouched: the connector would read a password 007 as 7. */
  @Override
  public Map<String, Object> customize(String channel, Config config, Map<String, Object> given) {
    Map<String, Object> properties =
        switch (channel) {
          case "quick" -> limitedConsumer(Speed.QUICK);
          case "slow" -> limitedConsumer(Speed.SLOW);
          case BATCHED -> producer(kafka, batchBytes, 1);
          case BULK -> producer(kafka, batchBytes, 4);
          case SINGLE -> singleProducer();
          default -> given;
        };
    properties.put("client.id", properties.getOrDefault("client.id", "clew") + "-" + channel);
    return properties;
  }

  private static Map<String, Object> channel(KafkaSettings kafka, Speed lane) {
    return Map.of("topic", lane.topic(kafka), "group.id", lane.group(kafka));
  }

  private Map<String, Object> limitedConsumer(Speed lane) {
    Map<String, Object> properties = consumer(kafka, lane);
    properties.putAll(
        new PollLimit(() -> clients.getConsumer(lane.label()).unwrap()).consumerProperties());
    properties.put("interceptor.classes", List.of(PollLimit.Plugin.class, Parcels.class));
    return properties;
  }

  private static Map<String, Object> consumer(KafkaSettings kafka, Speed lane) {
    Map<String, Object> properties = new HashMap<>();
    properties.put("partition.assignment.strategy", CooperativeStickyAssignor.class.getName());
    // A killed replica's partitions are with the others about ten seconds later.
    properties.put("session.timeout.ms", "10000");
    properties.put("heartbeat.interval.ms", "1000");
    properties.put("max.poll.records", "2000");
    properties.put("fetch.max.bytes", Integer.toString(2 << 20));
    // The system's own sizing: Kafka's fixed 64 KiB would take a fetch in dozens of reads.
    properties.put("receive.buffer.bytes", "-1");
    properties.put("fetch.max.wait.ms", "250");
    properties.put("allow.auto.create.topics", "false");
    properties.put("metadata.max.age.ms", "30000");
    properties.putAll(kafka.consumer());
    if (lane == Speed.SLOW) {
      properties.put("max.poll.records", "1");
    }
    properties.put("group.id", lane.group(kafka));
    properties.put("enable.auto.commit", "false");
    properties.put("auto.offset.reset", "earliest");
    properties.put("isolation.level", "read_committed");
    properties.put("key.deserializer", ByteArrayDeserializer.class.getName());
    return properties;
  }

  private Map<String, Object> singleProducer() {
    Map<String, Object> properties = producer(kafka, 0, 0);
    properties.put("batch.size", "0");
    // Every client can read gzip, and it needs no native library.
    properties.putIfAbsent("compression.type", "gzip");
    properties.putIfAbsent("compression.gzip.level", "4");
    // The client counts bytes before compression. Let the broker judge.
    properties.putIfAbsent("max.request.size", Integer.toString(48 << 20));
    properties.putIfAbsent("buffer.memory", Integer.toString(48 << 20));
    return properties;
  }

  private static Map<String, Object> producer(KafkaSettings kafka, int batchBytes, int lingerMs) {
    Map<String, Object> properties = new HashMap<>();
    properties.put("batch.size", Integer.toString(batchBytes));
    properties.put("linger.ms", Integer.toString(lingerMs));
    properties.put("send.buffer.bytes", "-1");
    // Outbox tries again, so neither of these is a limit on how long an outage may last.
    properties.put("max.block.ms", "2000");
    properties.put("delivery.timeout.ms", "30000");
    properties.put("request.timeout.ms", "15000");
    properties.putAll(kafka.producer());
    properties.put("acks", "all");
    properties.put("key.serializer", ByteArraySerializer.class.getName());
    properties.put("value.serializer", ByteArraySerializer.class.getName());
    return properties;
  }
}
