package dev.clew.service.intake;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerInterceptor;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * Passes a poll's records through the connector as one record for each partition, whose value is
 * the list of them. The connector would wrap every record in a message with metadata of its own,
 * which nothing here reads. That costs over a tenth of the rate at which small requests are
 * answered.
 */
public final class PollEnvelope implements ConsumerInterceptor<Object, Object> {
  @Override
  public ConsumerRecords<Object, Object> onConsume(ConsumerRecords<Object, Object> polled) {
    Map<TopicPartition, List<ConsumerRecord<Object, Object>>> envelopes = new HashMap<>();
    for (TopicPartition from : polled.partitions()) {
      var records = polled.records(from);
      long last = records.get(records.size() - 1).offset();
      envelopes.put(
          from, List.of(new ConsumerRecord<>(from.topic(), from.partition(), last, null, records)));
    }
    return new ConsumerRecords<>(envelopes, polled.nextOffsets());
  }

  /** The records that a poll had from one of its partitions. */
  @SuppressWarnings("unchecked") // The consumer's deserializers give bytes.
  static List<ConsumerRecord<byte[], byte[]>> open(
      ConsumerRecords<?, ?> envelopes, TopicPartition from) {
    return (List<ConsumerRecord<byte[], byte[]>>) envelopes.records(from).get(0).value();
  }

  @Override
  public void configure(Map<String, ?> properties) {}

  @Override
  public void onCommit(Map<TopicPartition, OffsetAndMetadata> offsets) {}

  @Override
  public void close() {}
}
