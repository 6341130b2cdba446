package dev.clew.service.intake;

import static java.util.Objects.requireNonNull;

import io.smallrye.mutiny.Multi;
import io.smallrye.reactive.messaging.kafka.KafkaConsumer;
import io.smallrye.reactive.messaging.kafka.api.IncomingKafkaRecordBatchMetadata;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.jspecify.annotations.Nullable;

/** A channel of the connector, in batch mode, as a source of records. */
final class ChannelSource implements RecordSource {
  private final Multi<? extends Message<?>> channel;
  private final KafkaConsumer<byte[], byte[]> consumer;
  private volatile @Nullable PollListener listener;
  private volatile Flow.@Nullable Subscription subscription;

  ChannelSource(Multi<? extends Message<?>> channel, KafkaConsumer<byte[], byte[]> consumer) {
    this.channel = channel;
    this.consumer = consumer;
  }

  @Override
  public void start(PollListener listener) {
    this.listener = listener;
    var subscribed = new CompletableFuture<Flow.Subscription>();
    var unused =
        channel
            .subscribe()
            .with(subscribed::complete, this::deliver, listener::onFailure, () -> {});
    subscription = subscribed.join();
  }

  @Override
  public void requestPoll() {
    requireNonNull(subscription).request(1);
  }

  @Override
  public CompletableFuture<Void> onPollingThread(java.util.function.Consumer<Consumer<?, ?>> task) {
    return consumer
        .runOnPollingThread((Consumer<byte[], byte[]> polling) -> task.accept(polling))
        .subscribeAsCompletionStage();
  }

  @Override
  public void close() {
    if (subscription != null) {
      subscription.cancel();
    }
  }

  PollListener listener() {
    return requireNonNull(listener);
  }

  private void deliver(Message<?> message) {
    try {
      IncomingKafkaRecordBatchMetadata<?, ?> poll =
          message.getMetadata(IncomingKafkaRecordBatchMetadata.class).orElseThrow();
      Map<TopicPartition, List<ConsumerRecord<byte[], byte[]>>> records = new HashMap<>();
      for (TopicPartition partition : poll.getRecords().partitions()) {
        records.put(partition, PollEnvelope.open(poll.getRecords(), partition));
      }
      listener().onPoll(records, poll.getConsumerGroupGenerationId());
    } catch (RuntimeException | Error fault) {
      listener().onFailure(fault);
    }
  }
}
