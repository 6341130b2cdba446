package dev.clew.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.record.TimestampType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The orders of events that a real broker brings about too rarely to test there. */
class WindowTest {
  private static final TopicPartition PARTITION = new TopicPartition("requests", 0);

  private final Window window = new Window(100);
  private int generation = 1;
  private final MockConsumer<byte[], byte[]> consumer =
      new MockConsumer<>("earliest") {
        @Override
        public ConsumerGroupMetadata groupMetadata() {
          return new ConsumerGroupMetadata("group", generation, "member", Optional.empty());
        }
      };

  @BeforeEach
  void assign() {
    consumer.assign(Set.of(PARTITION));
    window.onPartitionsAssigned(consumer, Set.of(PARTITION));
  }

  @Test
  void nothingIsCommittedPastAnUnansweredRequest() {
    Batch first = take(10, 2, 1);
    answer(take(12, 5, 1));
    Job answered = first.nextJobs().get(0);
    Job pending = first.nextJobs().get(0);

    answered.done();
    assertThat(commit()).isEqualTo(10);

    pending.done();
    assertThat(commit()).isEqualTo(17);
  }

  @Test
  void aCommitThatThrowsIsMadeTheNextTime() {
    answer(take(0, 5, 1));
    var closed = new MockConsumer<byte[], byte[]>("earliest");
    closed.close();

    assertThatIllegalStateException().isThrownBy(() -> window.commit(closed));

    assertThat(commit()).isEqualTo(5);
  }

  @Test
  void anAbandonedBatchFreesItsRoomAndHoldsItsOffset() {
    take(0, 100, 1).abandonIfUntouched();
    answer(take(100, 1, 1));

    assertThat(window.records()).isZero();
    assertThat(commit()).isZero();
  }

  @Test
  void workFromBeforeARevocationCountsForNothingWhenThePartitionComesBack() {
    Batch old = take(0, 5, 1);
    window.onPartitionsRevoked(consumer, Set.of(PARTITION));
    generation++;
    window.onPartitionsAssigned(consumer, Set.of(PARTITION));
    take(0, 5, 1);

    answer(old);

    assertThat(old.claim().isCancelled()).isTrue();
    assertThat(window.claim(PARTITION, generation - 1)).isNull();
    assertThat(commit()).isZero();
  }

  @Test
  void roomIsBoundedByRecordsBytesAndDistance() {
    for (Batch full : List.of(batch(0, 100, 1), batch(100, 1, 32 << 20))) {
      window.begin(full);
      assertThat(window.hasRoom()).isFalse();
      answer(full);
      assertThat(window.hasRoom()).isTrue();
    }

    Batch stuck = take(101, 1, 1);
    answer(take(102, 10_000, 1));
    assertThat(window.hasRoom()).isFalse();
    answer(stuck);
    assertThat(window.hasRoom()).isTrue();
  }

  private Batch take(long first, int count, int bytesEach) {
    Batch batch = batch(first, count, bytesEach);
    window.begin(batch);
    return batch;
  }

  private Batch batch(long first, int count, int bytesEach) {
    var records =
        LongStream.range(first, first + count).mapToObj(n -> record(n, bytesEach)).toList();
    return new Batch(Speed.QUICK, window.claim(PARTITION, generation), records, window::end);
  }

  private static ConsumerRecord<byte[], byte[]> record(long offset, int bytes) {
    return new ConsumerRecord<>(
        PARTITION.topic(),
        0,
        offset,
        1,
        TimestampType.CREATE_TIME,
        -1,
        bytes,
        null,
        null,
        new RecordHeaders(),
        Optional.empty());
  }

  private static void answer(Batch batch) {
    for (var jobs = batch.nextJobs(); !jobs.isEmpty(); jobs = batch.nextJobs()) {
      jobs.forEach(Job::done);
    }
  }

  private long commit() {
    window.commit(consumer);
    OffsetAndMetadata committed = consumer.committed(Set.of(PARTITION)).get(PARTITION);
    return committed.offset();
  }
}
