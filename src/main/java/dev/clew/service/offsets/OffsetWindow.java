package dev.clew.service.offsets;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * The records that a lane has taken and not finished. It says whether there is room for more, and
 * which offsets are safe to commit. It never calls Kafka: the {@link Committer} does.
 */
public final class OffsetWindow {
  private static final long MAX_BYTES = 32 << 20;

  /** Bounds the results that a crash repeats, when one slow request holds the commit back. */
  private static final long MAX_REPLAY_DISTANCE = 10_000;

  private final int maxRecords;
  private final Runnable onRemoval;
  private final Map<TopicPartition, PartitionLease> leases = new HashMap<>();
  private final Set<Batch> inFlight = new HashSet<>();
  private int records;
  private long bytes;

  /** Calls {@code onRemoval} after each batch has ended, on the thread that ended it. */
  public OffsetWindow(int maxRecords, Runnable onRemoval) {
    this.maxRecords = maxRecords;
    this.onRemoval = onRemoval;
  }

  /**
   * Adds records, in the order of their offsets. Null if their partition has been revoked since the
   * poll.
   *
   * @param timestamp when the first of them was sent, in epoch milliseconds
   */
  public synchronized @Nullable Batch add(
      TopicPartition partition,
      int pollGeneration,
      List<ConsumerRecord<byte[], byte[]>> polled,
      long polledBytes,
      long timestamp) {
    PartitionLease lease = leases.get(partition);
    if (lease == null || !lease.covers(pollGeneration)) {
      return null;
    }
    Batch batch = new Batch(this, lease, polled, polledBytes, timestamp);
    lease.take(batch.firstOffset(), batch.lastOffset());
    inFlight.add(batch);
    records += polled.size();
    bytes += polledBytes;
    return batch;
  }

  void remove(Batch batch) {
    synchronized (this) {
      if (!batch.isAbandoned()) {
        batch.lease().answer(batch.firstOffset());
      }
      inFlight.remove(batch);
      records -= batch.records().size();
      bytes -= batch.bytes();
      notifyAll();
    }
    onRemoval.run();
  }

  public synchronized boolean hasRoom() {
    if (records >= maxRecords || bytes >= MAX_BYTES) {
      return false;
    }
    for (PartitionLease lease : leases.values()) {
      if (lease.replayDistance() >= MAX_REPLAY_DISTANCE) {
        return false;
      }
    }
    return true;
  }

  /** Waits until nothing is in flight, or {@link System#nanoTime} reaches the deadline. */
  public synchronized void awaitEmpty(long deadline) throws InterruptedException {
    while (records > 0 && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
  }

  public synchronized int records() {
    return records;
  }

  public synchronized long bytes() {
    return bytes;
  }

  /** When the oldest request in flight was sent, in epoch milliseconds. */
  public synchronized OptionalLong oldestTimestamp() {
    return inFlight.stream().mapToLong(Batch::timestamp).min();
  }

  /** Begins a lease, at the offset from which the partition will be read if that is known. */
  public synchronized void assign(TopicPartition partition, int generation, OptionalLong position) {
    var lease = new PartitionLease(generation);
    position.ifPresent(lease::startAt);
    leases.put(partition, lease);
  }

  /** Stops the work on these partitions, and returns what is left to commit for them. */
  synchronized Commit revoke(Collection<TopicPartition> partitions) {
    Map<TopicPartition, PartitionLease> ended = new HashMap<>(leases);
    ended.keySet().retainAll(partitions);
    leases.keySet().removeAll(ended.keySet());
    ended.values().forEach(PartitionLease::revoke);
    return Commit.of(ended);
  }

  synchronized Commit uncommitted() {
    return Commit.of(leases);
  }

  synchronized void committed(Commit commit) {
    commit.offsets.forEach(
        (partition, offset) ->
            requireNonNull(commit.leases.get(partition)).committed(offset.offset()));
  }

  /** Offsets to commit, and the leases under which they were reached. */
  record Commit(
      Map<TopicPartition, OffsetAndMetadata> offsets, Map<TopicPartition, PartitionLease> leases) {
    static Commit of(Map<TopicPartition, PartitionLease> leases) {
      Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
      leases.forEach(
          (partition, lease) -> {
            if (lease.needsCommit()) {
              offsets.put(partition, new OffsetAndMetadata(lease.safeOffset()));
            }
          });
      return new Commit(offsets, Map.copyOf(leases));
    }
  }
}
