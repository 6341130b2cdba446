package dev.clew.service;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/**
 * One poll's records from one partition. Workers share them out, and they are accounted for as a
 * whole, which keeps locks off the path of a single record.
 */
final class Batch {
  private static final int MOST_BYTES_FOR_RUNS = 1 << 20;

  private final Speed lane;
  private final Claim claim;
  private final List<ConsumerRecord<byte[], byte[]>> records;
  private final long bytes;
  private final long polledAt = System.currentTimeMillis();
  private final Consumer<Batch> onEnd;
  private final AtomicInteger next = new AtomicInteger();
  private final AtomicInteger unfinished;
  private volatile boolean answered = true;

  /** Calls {@code onEnd} once, when every record is answered or abandoned. */
  Batch(
      Speed lane,
      Claim claim,
      List<ConsumerRecord<byte[], byte[]>> records,
      Consumer<Batch> onEnd) {
    this.lane = lane;
    this.claim = claim;
    this.records = records;
    this.onEnd = onEnd;
    unfinished = new AtomicInteger(records.size());
    long sum = 0;
    for (ConsumerRecord<byte[], byte[]> record : records) {
      sum += Math.max(0, record.serializedKeySize()) + Math.max(0, record.serializedValueSize());
    }
    bytes = sum;
  }

  /**
   * The next records that no worker has, if any. Many small ones go out in runs, which a worker
   * gets through faster. It holds a whole run decoded, so large ones go singly.
   */
  List<Job> nextJobs() {
    int most = bytes > MOST_BYTES_FOR_RUNS ? 1 : 1 + records.size() / 64;
    int from = next.getAndAdd(most);
    int size = Math.max(0, Math.min(most, records.size() - from));
    Run run = new Run(this, size);
    List<Job> jobs = new ArrayList<>(size);
    for (int place = 0; place < size; place++) {
      jobs.add(new Job(run, place, records.get(from + place), originOf(from + place)));
    }
    return jobs;
  }

  /** Gives the whole batch up, unless a worker has begun on it. */
  void abandonIfUntouched() {
    if (next.compareAndSet(0, records.size())) {
      leaveUnanswered();
      finish(records.size());
    }
  }

  void leaveUnanswered() {
    answered = false;
  }

  void finish(int jobs) {
    if (unfinished.addAndGet(-jobs) == 0) {
      onEnd.accept(this);
    }
  }

  boolean isAnswered() {
    return answered;
  }

  Speed lane() {
    return lane;
  }

  Claim claim() {
    return claim;
  }

  int size() {
    return records.size();
  }

  long bytes() {
    return bytes;
  }

  long firstOffset() {
    return records.get(0).offset();
  }

  long lastOffset() {
    return records.get(records.size() - 1).offset();
  }

  /** When the first request was produced, in epoch milliseconds. */
  long timestamp() {
    return originOf(0).timestamp();
  }

  private Origin originOf(int index) {
    return Origin.of(lane, records.get(index), polledAt);
  }
}
