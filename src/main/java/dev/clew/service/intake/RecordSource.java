package dev.clew.service.intake;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** A lane's consumer. It stays in its group while no records are asked for. */
public interface RecordSource {
  /** Joins the group. */
  void start(PollListener listener);

  /** Asks for one more call of {@link PollListener#onPoll}. */
  void requestPoll();

  /** Runs a task between two polls. The consumer may be used in no other way. */
  CompletableFuture<Void> onPollingThread(java.util.function.Consumer<Consumer<?, ?>> task);

  /** Leaves the group. */
  void close();

  /** What a source reports. No method may block for long. */
  interface PollListener {
    /** The records of one poll, which was made in this generation of the group. */
    void onPoll(Map<TopicPartition, List<ConsumerRecord<byte[], byte[]>>> records, int generation);

    void onAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> partitions);

    void onRevoked(Consumer<?, ?> consumer, Collection<TopicPartition> partitions);

    /** A poll failed in a way that Kafka's client does not retry. No more records will come. */
    void onFailure(Throwable failure);
  }
}
