package dev.clew.service;

import static java.util.stream.Collectors.toMap;

import dev.clew.kafka.KafkaSettings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Asks the broker for each lane's lag, which also shows whether the broker is there. */
final class ClusterWatch {
  private static final Logger LOG = Logger.getLogger(ClusterWatch.class);

  private final KafkaSettings kafka;
  private final Admin admin;
  private final Map<Speed, Long> lags = new ConcurrentHashMap<>();
  private volatile @Nullable String trouble;

  ClusterWatch(KafkaSettings kafka, Admin admin) {
    this.kafka = kafka;
    this.admin = admin;
  }

  void refresh() {
    String found = look().orElse(null);
    boolean shuttingDown = Thread.currentThread().isInterrupted();
    if (found == null && trouble != null) {
      LOG.info("Kafka answers again, and has every topic.");
    } else if (found != null && !found.equals(trouble) && !shuttingDown) {
      LOG.warn(found + " The service waits, and goes on by itself.");
    }
    trouble = found;
  }

  boolean isReachable() {
    return trouble == null;
  }

  /** Records that the lane's whole group has yet to commit, when the broker last answered. */
  long lag(Speed lane) {
    return lags.getOrDefault(lane, 0L);
  }

  /** A deleted topic is not made again: whoever deleted it may be about to, with other settings. */
  private Optional<String> look() {
    try {
      for (String topic : kafka.topics()) {
        if (!Topics.exists(admin, topic)) {
          return Optional.of("The topic %s is gone, and must be created again.".formatted(topic));
        }
      }
      for (Speed lane : Speed.values()) {
        lags.put(lane, measureLag(lane));
      }
      return Optional.empty();
    } catch (RuntimeException e) {
      return Optional.of(kafka.explain(e));
    }
  }

  private long measureLag(Speed lane) {
    String topic = lane.topic(kafka);
    List<TopicPartition> partitions =
        Topics.await(admin.describeTopics(List.of(topic)).allTopicNames()).values().stream()
            .flatMap(description -> description.partitions().stream())
            .map(partition -> new TopicPartition(topic, partition.partition()))
            .toList();
    Map<TopicPartition, OffsetAndMetadata> committed =
        Topics.await(
            admin.listConsumerGroupOffsets(lane.group(kafka)).partitionsToOffsetAndMetadata());
    Map<TopicPartition, Long> starts = offsets(partitions, OffsetSpec.earliest());
    Map<TopicPartition, Long> ends = offsets(partitions, OffsetSpec.latest());
    long lag = 0;
    for (TopicPartition partition : partitions) {
      OffsetAndMetadata commit = committed.get(partition);
      long from =
          Math.max(starts.getOrDefault(partition, 0L), commit == null ? 0 : commit.offset());
      lag += Math.max(0, ends.getOrDefault(partition, 0L) - from);
    }
    return lag;
  }

  private Map<TopicPartition, Long> offsets(List<TopicPartition> partitions, OffsetSpec which) {
    Map<TopicPartition, OffsetSpec> asked =
        partitions.stream().collect(toMap(partition -> partition, partition -> which));
    var options = new ListOffsetsOptions(IsolationLevel.READ_COMMITTED);
    return Topics.await(admin.listOffsets(asked, options).all()).entrySet().stream()
        .collect(toMap(Map.Entry::getKey, entry -> entry.getValue().offset()));
  }
}
