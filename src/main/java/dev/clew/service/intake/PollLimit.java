package dev.clew.service.intake;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerInterceptor;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.serialization.Deserializer;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the bytes that one poll returns. Kafka's own limits count compressed bytes, and a thousand
 * open mazes of a megabyte each fit in one small fetch.
 *
 * <p>Past the limit, the deserializers drop each record's key, value and headers. The interceptor
 * then cuts each partition's records at the first dropped one, and seeks back to it. All of this
 * runs on the polling thread.
 */
final class PollLimit {
  private static final int MAX_BYTES = 16 << 20;
  private static final String PROPERTY = "clew.poll.limit";
  private static final byte[] DROPPED = {};

  private final Supplier<Consumer<?, ?>> consumer;
  private long bytes;

  /** The headers of the last record admitted. Its key and its value both come with them. */
  private @Nullable Headers admitted;

  PollLimit(Supplier<Consumer<?, ?>> consumer) {
    this.consumer = consumer;
  }

  Map<String, Object> consumerProperties() {
    String plugin = Plugin.class.getName();
    return Map.of("key.deserializer", plugin, "value.deserializer", plugin, PROPERTY, this);
  }

  @SuppressWarnings("ReferenceEquality") // Each record has a Headers object of its own.
  private byte @Nullable [] admit(Headers headers, byte @Nullable [] keyOrValue) {
    if (headers != admitted) {
      if (bytes >= MAX_BYTES) {
        for (var each = headers.iterator(); each.hasNext(); ) {
          each.next();
          each.remove();
        }
        return DROPPED;
      }
      admitted = headers;
      bytes += RecordSize.of(headers);
    }
    bytes += RecordSize.of(keyOrValue);
    return keyOrValue;
  }

  private ConsumerRecords<byte[], byte[]> endPoll(ConsumerRecords<byte[], byte[]> polled) {
    boolean whole = bytes < MAX_BYTES;
    bytes = 0;
    admitted = null;
    if (whole) {
      return polled;
    }
    Map<TopicPartition, List<ConsumerRecord<byte[], byte[]>>> kept = new HashMap<>();
    for (TopicPartition partition : polled.partitions()) {
      var records = polled.records(partition);
      var intact =
          records.stream()
              .takeWhile(record -> record.key() != DROPPED && record.value() != DROPPED)
              .toList();
      if (intact.size() < records.size()) {
        consumer.get().seek(partition, records.get(intact.size()).offset());
      }
      if (!intact.isEmpty()) {
        kept.put(partition, intact);
      }
    }
    return new ConsumerRecords<>(kept, Map.of());
  }

  /** Kafka makes one of these for each role, and hands it the consumer's properties. */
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
    public byte @Nullable [] deserialize(String topic, Headers headers, byte @Nullable [] data) {
      return requireNonNull(limit).admit(headers, data);
    }

    @Override
    public byte @Nullable [] deserialize(String topic, byte @Nullable [] data) {
      return deserialize(topic, new RecordHeaders(), data);
    }

    @Override
    public ConsumerRecords<byte[], byte[]> onConsume(ConsumerRecords<byte[], byte[]> polled) {
      return requireNonNull(limit).endPoll(polled);
    }

    @Override
    public void onCommit(Map<TopicPartition, OffsetAndMetadata> offsets) {}

    @Override
    public void close() {}
  }
}
