package dev.clew.testing;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.awaitility.Awaitility;

/** Reads a topic with a plain consumer. */
public final class Records {
  private Records() {}

  /** A topic's records from its start, once there are at least so many. */
  public static List<ConsumerRecord<String, String>> await(String broker, String topic, int count) {
    var properties =
        Map.<String, Object>of("bootstrap.servers", broker, "auto.offset.reset", "earliest");
    try (var consumer =
        new KafkaConsumer<>(properties, new StringDeserializer(), new StringDeserializer())) {
      consumer.assign(
          consumer.partitionsFor(topic).stream()
              .map(partition -> new TopicPartition(topic, partition.partition()))
              .toList());
      List<ConsumerRecord<String, String>> records = new ArrayList<>();
      Awaitility.await(count + " records on " + topic)
          .atMost(Duration.ofMinutes(1))
          .pollInSameThread()
          .until(
              () -> {
                consumer.poll(Duration.ofMillis(200)).forEach(records::add);
                return records.size() >= count;
              });
      return records;
    }
  }
}
