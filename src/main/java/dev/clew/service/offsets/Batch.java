package dev.clew.service.offsets;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/**
 * Consecutive records of one partition, which one worker takes at once. They enter and leave the
 * window together, so its lock is taken once for a batch and not once for each record.
 */
public final class Batch {
  private final OffsetWindow window;
  private final PartitionLease lease;
  private final List<ConsumerRecord<byte[], byte[]>> records;
  private final long bytes;
  private final long timestamp;
  private final AtomicInteger unfinished;
  private volatile boolean abandoned;

  Batch(
      OffsetWindow window,
      PartitionLease lease,
      List<ConsumerRecord<byte[], byte[]>> records,
      long bytes,
      long timestamp) {
    this.window = window;
    this.lease = lease;
    this.records = records;
    this.bytes = bytes;
    this.timestamp = timestamp;
    unfinished = new AtomicInteger(records.size());
  }

  public List<ConsumerRecord<byte[], byte[]>> records() {
    return records;
  }

  /** The partition is no longer this replica's, so another one will answer these records. */
  public boolean isRevoked() {
    return lease.isRevoked();
  }

  /** Whether its lane must finish something before it can take more records. */
  public boolean isInFullWindow() {
    return !window.hasRoom();
  }

  /** Ends one record, once the broker has stored its result or its forwarded copy. */
  public void completeOne() {
    if (unfinished.decrementAndGet() == 0) {
      window.remove(this);
    }
  }

  /** Ends one record with no answer. No offset from this batch on will be committed. */
  public void abandonOne() {
    abandoned = true;
    completeOne();
  }

  boolean isAbandoned() {
    return abandoned;
  }

  PartitionLease lease() {
    return lease;
  }

  long bytes() {
    return bytes;
  }

  long timestamp() {
    return timestamp;
  }

  long firstOffset() {
    return records.get(0).offset();
  }

  long lastOffset() {
    return records.get(records.size() - 1).offset();
  }
}
