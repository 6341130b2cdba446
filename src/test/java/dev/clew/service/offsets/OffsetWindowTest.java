package dev.clew.service.offsets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The orders of events that a real broker brings about too rarely to test there. */
class OffsetWindowTest {
  private static final TopicPartition PARTITION = new TopicPartition("requests", 0);

  private final OffsetWindow window = new OffsetWindow(100, () -> {});
  private final Committer committer = new Committer(window);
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
    consumer.updateBeginningOffsets(Map.of(PARTITION, 10L));
    committer.assigned(consumer, Set.of(PARTITION));
  }

  @Test
  void aPartitionWithNoRecordsIsCommittedAtItsStart() {
    assertThat(commit()).isEqualTo(10);
  }

  @Test
  void nothingIsCommittedPastAnUnansweredRequest() {
    Batch first = take(10, 2, 1);
    answer(take(12, 5, 1));

    first.completeOne();
    assertThat(commit()).isEqualTo(10);

    first.completeOne();
    assertThat(commit()).isEqualTo(17);
  }

  @Test
  void aCommitThatThrowsIsMadeTheNextTime() {
    answer(take(10, 5, 1));
    var closed = new MockConsumer<byte[], byte[]>("earliest");
    closed.close();

    assertThatThrownBy(() -> committer.commit(closed)).isInstanceOf(IllegalStateException.class);

    assertThat(commit()).isEqualTo(15);
  }

  @Test
  void anAbandonedBatchFreesItsRoomAndHoldsItsOffset() {
    Batch batch = take(10, 2, 1);
    batch.abandonOne();
    batch.completeOne();
    answer(take(12, 1, 1));

    assertThat(window.records()).isZero();
    assertThat(commit()).isEqualTo(10);
  }

  @Test
  void workFromBeforeARevocationCountsForNothingWhenThePartitionComesBack() {
    Batch old = take(10, 5, 1);
    committer.revoked(consumer, Set.of(PARTITION));
    generation++;
    committer.assigned(consumer, Set.of(PARTITION));
    take(10, 5, 1);

    answer(old);

    assertThat(old.isRevoked()).isTrue();
    assertThat(window.add(PARTITION, generation - 1, old.records(), 1, 0)).isNull();
    assertThat(commit()).isEqualTo(10);
  }

  @Test
  void roomIsBoundedByRecordsBytesAndReplayDistance() {
    assertFullUntilAnswered(take(10, 100, 1));
    assertFullUntilAnswered(take(110, 1, 32 << 20));
    Batch stuck = take(111, 1, 1);
    answer(take(112, 10_000, 1));
    assertFullUntilAnswered(stuck);
  }

  private void assertFullUntilAnswered(Batch batch) {
    assertThat(window.hasRoom()).isFalse();
    answer(batch);
    assertThat(window.hasRoom()).isTrue();
  }

  private Batch take(long first, int count, long bytes) {
    var records =
        LongStream.range(first, first + count)
            .mapToObj(
                offset -> new ConsumerRecord<>("requests", 0, offset, new byte[0], new byte[0]))
            .toList();
    return window.add(PARTITION, generation, records, bytes, 0);
  }

  private static void answer(Batch batch) {
    batch.records().forEach(record -> batch.completeOne());
  }

  private long commit() {
    committer.commit(consumer);
    return consumer.committed(Set.of(PARTITION)).get(PARTITION).offset();
  }
}
