package dev.clew.service;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerInterceptor;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.Deserializer;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the bytes that one poll returns. Kafka's own limits count compressed bytes, and a thousand
 * open mazes of a megabyte each fit in one small fetch.
 *
 * <p>Past the limit the deserializer lets values go. The interceptor then cuts each partition's
 * records at the first of those, and seeks back to it. Both run on the polling thread.
 */
final class PollLimit {
  private static final int MOST_BYTES = 16 << 20;
  private static final String PROPERTY = "clew.poll.limit";
  private static final byte[] LET_GO = {};

  private final Supplier<Consumer<?, ?>> consumer;
  private long bytes;

  PollLimit(Supplier<Consumer<?, ?>> consumer) {
    this.consumer = consumer;
  }

  /** {@link Plugin} must be the first interceptor too. */
  Map<String, Object> consumerProperties() {
    return Map.of("value.deserializer", Plugin.class.getName(), PROPERTY, this);
  }

  private byte @Nullable [] admit(byte @Nullable [] value) {
    if (bytes >= MOST_BYTES) {
      return LET_GO;
    }
    bytes += value == null ? 0 : value.length;
    return value;
  }

  private ConsumerRecords<byte[], byte[]> endPoll(ConsumerRecords<byte[], byte[]> polled) {
    boolean whole = bytes < MOST_BYTES;
    bytes = 0;
    if (whole) {
      return polled;
    }
    Map<TopicPartition, List<ConsumerRecord<byte[], byte[]>>> kept = new HashMap<>();
    for (TopicPartition partition : polled.partitions()) {
      var records = polled.records(partition);
      var admitted = records.stream().takeWhile(record -> record.value() != LET_GO).toList();
      if (admitted.size() < records.size()) {
        consumer.get().seek(partition, records.get(admitted.size()).offset());
      }
      if (!admitted.isEmpty()) {
        kept.put(partition, admitted);
      }
    }
    return new ConsumerRecords<>(kept, Map.of());
  }

  /** Kafka makes one of these for each of the two roles, and hands it the consumer's properties. */
  public static final class Plugin
      implements Deserializer<byte[]>, ConsumerInterceptor<byte[], byte[]> {
    private @Nullable PollLimit limit;

    @Override
    public void configure(Map<String, ?> properties) {
      limit = (PollLimit) properties.get(PROPERTY);
    }

    @Override
    public void configure(Map<String, ?> properties, boolean isKey) {
      configure(properties);
    }

    @Override
    public byte @Nullable [] deserialize(String topic, byte @Nullable [] value) {
      return Objects.requireNonNull(limit).admit(value);
    }

    @Override
    public ConsumerRecords<byte[], byte[]> onConsume(ConsumerRecords<byte[], byte[]> polled) {
      return Objects.requireNonNull(limit).endPoll(polled);
    }

    @Override
    public void onCommit(Map<TopicPartition, OffsetAndMetadata> offsets) {}

    @Override
    public void close() {}
  }
}
