package dev.clew.service.offsets;

import java.time.Duration;
import java.util.Collection;
import java.util.OptionalLong;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.WakeupException;
import org.jboss.logging.Logger;

/**
 * Commits a window's safe offsets, and keeps its leases in step with rebalances. Methods that are
 * given the consumer run on its polling thread.
 */
public final class Committer {
  private static final Logger LOG = Logger.getLogger(Committer.class);

  /** For calls during a rebalance, which the whole group waits for. */
  private static final Duration TIMEOUT = Duration.ofSeconds(2);

  private final OffsetWindow window;
  private boolean committing;
  private volatile boolean joined;

  public Committer(OffsetWindow window) {
    this.window = window;
  }

  /**
   * Leases the partitions. Each one's starting position is committed even if no record ever comes,
   * because KEDA counts all of a partition that has no commit as lag.
   */
  public void assigned(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
    int generation = consumer.groupMetadata().generationId();
    long deadline = System.nanoTime() + TIMEOUT.toNanos();
    for (TopicPartition partition : partitions) {
      window.assign(partition, generation, positionOf(consumer, partition, deadline));
    }
    joined = true;
  }

  /**
   * Ends the leases, and commits what was answered. If the partitions were already lost, the group
   * refuses that commit.
   */
  public void revoked(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
    var offsets = window.revoke(partitions).offsets();
    try {
      if (!offsets.isEmpty()) {
        consumer.commitSync(offsets, TIMEOUT);
      }
    } catch (KafkaException e) {
      LOG.infof("Could not commit %s on leaving. Some results will come twice.", offsets.keySet());
    }
  }

  /** Does not wait for the broker. A commit that fails is made again the next time. */
  public void commit(Consumer<?, ?> consumer) {
    OffsetWindow.Commit commit = window.uncommitted();
    if (committing || commit.offsets().isEmpty()) {
      return;
    }
    committing = true;
    try {
      consumer.commitAsync(
          commit.offsets(),
          (offsets, failure) -> {
            committing = false;
            if (failure == null) {
              window.committed(commit);
            }
          });
    } catch (RuntimeException e) {
      committing = false;
      throw e;
    }
  }

  public boolean hasJoinedGroup() {
    return joined;
  }

  /** Empty if the partition's leader is away. Its first commit then follows its first record. */
  private static OptionalLong positionOf(
      Consumer<?, ?> consumer, TopicPartition partition, long deadline) {
    try {
      Duration left = Duration.ofNanos(Math.max(0, deadline - System.nanoTime()));
      return OptionalLong.of(consumer.position(partition, left));
    } catch (TimeoutException | WakeupException e) {
      return OptionalLong.empty();
    }
  }
}
