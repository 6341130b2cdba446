package dev.clew.service.health;

import static java.util.stream.Collectors.toMap;

import dev.clew.kafka.AdminCalls;
import dev.clew.kafka.KafkaSettings;
import dev.clew.kafka.LaneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsSpec;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Asks the broker for each lane's lag, which also shows whether the broker is there. */
public final class ClusterWatch {
  private static final Logger LOG = Logger.getLogger(ClusterWatch.class);

  private final KafkaSettings kafka;
  private final Admin admin;
  private final Map<LaneId, Long> lags = new ConcurrentHashMap<>();
  private volatile @Nullable String trouble;

  public ClusterWatch(KafkaSettings kafka, Admin admin) {
    this.kafka = kafka;
    this.admin = admin;
  }

  public void refresh() {
    String found = findTrouble().orElse(null);
    boolean shuttingDown = Thread.currentThread().isInterrupted();
    if (found == null && trouble != null) {
      LOG.info("Kafka answers again, and has every topic.");
    } else if (found != null && !found.equals(trouble) && !shuttingDown) {
      LOG.warn(found + " The service waits, and goes on by itself.");
    }
    trouble = found;
  }

  /** Whether, at the last refresh, every topic existed and every lane's partitions had a leader. */
  public boolean isReachable() {
    return trouble == null;
  }

  /** Records that the lane's whole group has yet to commit, when the broker last answered. */
  public long lag(LaneId lane) {
    return lags.getOrDefault(lane, 0L);
  }

  /**
   * What is wrong with the cluster, if anything. A deleted topic is reported and not recreated: the
   * operator may be about to create it with other settings.
   */
  private Optional<String> findTrouble() {
    List<TopicPartition> partitions = new ArrayList<>();
    try {
      for (var topic : admin.describeTopics(kafka.topics()).topicNameValues().entrySet()) {
        String name = topic.getKey();
        try {
          AdminCalls.await(topic.getValue()).partitions().stream()
              .filter(partition -> kafka.isRead(name))
              .forEach(each -> partitions.add(new TopicPartition(name, each.partition())));
        } catch (UnknownTopicOrPartitionException e) {
          return Optional.of("The topic %s is gone, and must be created again.".formatted(name));
        }
      }
      measureLags(partitions);
      return Optional.empty();
    } catch (RuntimeException e) {
      return Optional.of(kafka.explain(e));
    }
  }

  private void measureLags(List<TopicPartition> partitions) {
    var commits =
        admin.listConsumerGroupOffsets(
            kafka.groups().stream()
                .collect(toMap(group -> group, group -> new ListConsumerGroupOffsetsSpec())));
    Map<TopicPartition, Long> starts = offsets(partitions, OffsetSpec.earliest());
    Map<TopicPartition, Long> ends = offsets(partitions, OffsetSpec.latest());
    for (LaneId lane : LaneId.values()) {
      var committed = AdminCalls.await(commits.partitionsToOffsetAndMetadata(kafka.group(lane)));
      long lag = 0;
      for (TopicPartition partition : partitions) {
        if (partition.topic().equals(kafka.topic(lane))) {
          OffsetAndMetadata commit = committed.get(partition);
          long from =
              Math.max(starts.getOrDefault(partition, 0L), commit == null ? 0 : commit.offset());
          lag += Math.max(0, ends.getOrDefault(partition, 0L) - from);
        }
      }
      lags.put(lane, lag);
    }
  }

  private Map<TopicPartition, Long> offsets(List<TopicPartition> partitions, OffsetSpec which) {
    Map<TopicPartition, OffsetSpec> asked =
        partitions.stream().collect(toMap(partition -> partition, partition -> which));
    var options = new ListOffsetsOptions(IsolationLevel.READ_COMMITTED);
    return AdminCalls.await(admin.listOffsets(asked, options).all()).entrySet().stream()
        .collect(toMap(Map.Entry::getKey, entry -> entry.getValue().offset()));
  }
}
