package dev.clew.service;

import io.smallrye.reactive.messaging.kafka.KafkaConsumerRebalanceListener;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * What a lane has taken and not finished. It says whether there is room for more, and commits an
 * offset only when everything before it is answered.
 *
 * <p>Methods that are given the consumer run on its polling thread.
 */
final class Window implements KafkaConsumerRebalanceListener {
  private static final Logger LOG = Logger.getLogger(Window.class);
  private static final long MOST_BYTES = 32 << 20;
  private static final long MOST_DISTANCE = 10_000;
  private static final Duration LAST_COMMIT_TIMEOUT = Duration.ofSeconds(2);

  private final int mostRecords;
  private final Map<TopicPartition, Claim> claims = new HashMap<>();
  private final Set<Batch> inFlight = new HashSet<>();
  private int records;
  private long bytes;
  private long batchesEnded;
  private boolean joined;
  private boolean committing;

  Window(int mostRecords) {
    this.mostRecords = mostRecords;
  }

  /** Null if the partition has been revoked since the poll. */
  synchronized @Nullable Claim claim(TopicPartition partition, int pollGeneration) {
    Claim claim = claims.get(partition);
    return claim != null && claim.covers(pollGeneration) ? claim : null;
  }

  synchronized void begin(Batch batch) {
    batch.claim().take(batch.firstOffset(), batch.lastOffset());
    inFlight.add(batch);
    records += batch.size();
    bytes += batch.bytes();
  }

  synchronized void end(Batch batch) {
    if (batch.isAnswered()) {
      batch.claim().answer(batch.firstOffset());
    }
    inFlight.remove(batch);
    records -= batch.size();
    bytes -= batch.bytes();
    batchesEnded++;
    notifyAll();
  }

  synchronized boolean hasRoom() {
    for (Claim claim : claims.values()) {
      if (claim.distance() >= MOST_DISTANCE) {
        return false;
      }
    }
    return records < mostRecords && bytes < MOST_BYTES;
  }

  /** Waits until nothing is in flight, or {@link System#nanoTime} reaches the deadline. */
  synchronized void awaitEmpty(long deadline) throws InterruptedException {
    await(() -> records == 0, deadline);
  }

  /** Likewise for room, and tells whether there is any. */
  synchronized boolean awaitRoom(long deadline) throws InterruptedException {
    await(this::hasRoom, deadline);
    return hasRoom();
  }

  private synchronized void await(BooleanSupplier condition, long deadline)
      throws InterruptedException {
    while (!condition.getAsBoolean() && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
  }

  /** Commits what is answered, without waiting. What fails is sent again the next time. */
  void commit(Consumer<?, ?> consumer) {
    Map<TopicPartition, Claim> owned;
    Map<TopicPartition, OffsetAndMetadata> offsets;
    synchronized (this) {
      owned = Map.copyOf(claims);
      offsets = uncommitted(owned);
      if (committing || offsets.isEmpty()) {
        return;
      }
      committing = true;
    }
    try {
      consumer.commitAsync(
          offsets, (unused, failure) -> endCommit(owned, failure == null ? offsets : Map.of()));
    } catch (RuntimeException e) {
      endCommit(owned, Map.of());
      throw e;
    }
  }

  private synchronized void endCommit(
      Map<TopicPartition, Claim> owned, Map<TopicPartition, OffsetAndMetadata> stored) {
    committing = false;
    owned.forEach(
        (partition, claim) -> {
          OffsetAndMetadata offset = stored.get(partition);
          if (offset != null) {
            claim.committed(offset.offset());
          }
        });
  }

  @Override
  public synchronized void onPartitionsAssigned(
      Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
    int generation = consumer.groupMetadata().generationId();
    partitions.forEach(partition -> claims.put(partition, new Claim(generation)));
    joined = true;
  }

  /** Also called for partitions that are already lost, where the group refuses the commit. */
  @Override
  public void onPartitionsRevoked(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
    Map<TopicPartition, OffsetAndMetadata> offsets = release(partitions);
    try {
      if (!offsets.isEmpty()) {
        consumer.commitSync(offsets, LAST_COMMIT_TIMEOUT);
      }
    } catch (KafkaException e) {
      LOG.infof("Could not commit %s on leaving. Some results will come twice.", offsets.keySet());
    }
  }

  /** Cancels all work, and commits what is answered. */
  void releaseAll(Consumer<?, ?> consumer) {
    onPartitionsRevoked(consumer, List.copyOf(consumer.assignment()));
  }

  synchronized int records() {
    return records;
  }

  synchronized long bytes() {
    return bytes;
  }

  /** Rises for as long as the lane gets anything done. */
  synchronized long batchesEnded() {
    return batchesEnded;
  }

  synchronized boolean hasJoinedGroup() {
    return joined;
  }

  synchronized double oldestAgeSeconds() {
    long now = System.currentTimeMillis();
    return (now - inFlight.stream().mapToLong(Batch::timestamp).reduce(now, Math::min)) / 1e3;
  }

  private synchronized Map<TopicPartition, OffsetAndMetadata> release(
      Collection<TopicPartition> partitions) {
    Map<TopicPartition, Claim> released = new HashMap<>(claims);
    released.keySet().retainAll(partitions);
    claims.keySet().removeAll(released.keySet());
    released.values().forEach(Claim::cancel);
    return uncommitted(released);
  }

  private static Map<TopicPartition, OffsetAndMetadata> uncommitted(
      Map<TopicPartition, Claim> claims) {
    Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
    claims.forEach(
        (partition, claim) -> {
          if (claim.needsCommit()) {
            offsets.put(partition, new OffsetAndMetadata(claim.safeOffset()));
          }
        });
    return offsets;
  }
}
