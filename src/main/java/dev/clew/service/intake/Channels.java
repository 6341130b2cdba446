package dev.clew.service.intake;

import dev.clew.kafka.KafkaSettings;
import dev.clew.kafka.LaneId;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.reactive.messaging.ClientCustomizer;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.CooperativeStickyAssignor;
import org.eclipse.microprofile.config.Config;

/** Gives each of the connector's channels its topic, its group and its consumer's properties. */
@Singleton
final class Channels implements ClientCustomizer<Map<String, Object>> {
  private final KafkaSettings kafka;
  private final KafkaClientService clients;

  Channels(KafkaSettings kafka, KafkaClientService clients) {
    this.kafka = kafka;
    this.clients = clients;
  }

  /** Replaces Quarkus's map of every {@code KAFKA_*} variable, whatever put it there. */
  @Produces
  @Identifier("default-kafka-broker")
  Map<String, Object> everyChannel() {
    return Map.of("bootstrap.servers", kafka.servers());
  }

  @Produces
  @Identifier("quick")
  Map<String, Object> quick() {
    return attributes(LaneId.QUICK);
  }

  @Produces
  @Identifier("short")
  Map<String, Object> shortLane() {
    return attributes(LaneId.SHORT);
  }

  @Produces
  @Identifier("medium")
  Map<String, Object> medium() {
    return attributes(LaneId.MEDIUM);
  }

  @Produces
  @Identifier("slow")
  Map<String, Object> slow() {
    return attributes(LaneId.SLOW);
  }

  /** Client properties go in here, untouched: as an attribute, a password 007 would become 7. */
  @Override
  public Map<String, Object> customize(String channel, Config config, Map<String, Object> given) {
    return Stream.of(LaneId.values())
        .filter(lane -> lane.label().equals(channel))
        .findFirst()
        .map(this::consumerProperties)
        .orElse(given);
  }

  private Map<String, Object> attributes(LaneId lane) {
    return Map.of("topic", kafka.topic(lane), "group.id", kafka.group(lane));
  }

  private Map<String, Object> consumerProperties(LaneId lane) {
    Map<String, Object> defaults = new HashMap<>();
    defaults.put("partition.assignment.strategy", CooperativeStickyAssignor.class.getName());
    // A killed replica's partitions are with the others about ten seconds later.
    defaults.put("session.timeout.ms", "10000");
    defaults.put("heartbeat.interval.ms", "1000");
    defaults.put("max.poll.records", "2000");
    defaults.put("fetch.max.bytes", Integer.toString(2 << 20));
    // The system's own sizing: Kafka's fixed 64 KiB would take a fetch in dozens of reads.
    defaults.put("receive.buffer.bytes", "-1");
    defaults.put("fetch.max.wait.ms", "250");
    defaults.put("allow.auto.create.topics", "false");
    defaults.put("metadata.max.age.ms", "30000");

    Map<String, Object> properties = kafka.consumer(defaults);
    if (lane != LaneId.QUICK) {
      properties.put("max.poll.records", "1");
    }
    properties.put("client.id", properties.getOrDefault("client.id", "clew") + "-" + lane.label());
    properties.put("group.id", kafka.group(lane));
    properties.put("enable.auto.commit", "false");
    properties.put("auto.offset.reset", "earliest");
    properties.put("isolation.level", "read_committed");
    properties.putAll(
        new PollLimit(() -> clients.getConsumer(lane.label()).unwrap()).consumerProperties());
    properties.put("interceptor.classes", List.of(PollLimit.Plugin.class, PollEnvelope.class));
    return properties;
  }
}
