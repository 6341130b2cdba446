package dev.clew.client;

import static dev.clew.kafka.AdminCalls.await;

import dev.clew.kafka.KafkaSettings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.ListGroupsOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** Kafka's clients, set up for a command. The user's own settings win over ours. */
final class KafkaClients {
  /** More than any request that Clew reads, so that the broker's limit is the one that counts. */
  private static final int LARGEST_REQUEST_BYTES = 96 << 20;

  private KafkaClients() {}

  static Admin admin(KafkaSettings settings) {
    return settings.admin(settings.connectTimeout());
  }

  static Producer<byte[], byte[]> producer(KafkaSettings settings, String topic) {
    Map<String, Object> defaults = new HashMap<>();
    defaults.put("linger.ms", 0);
    defaults.put("max.block.ms", 2 * settings.connectTimeout().toMillis());
    defaults.put("max.request.size", LARGEST_REQUEST_BYTES);
    defaults.put("buffer.memory", LARGEST_REQUEST_BYTES);
    Map<String, Object> properties = settings.producer(defaults);
    var producer =
        new KafkaProducer<>(properties, new ByteArraySerializer(), new ByteArraySerializer());
    // Fetched now, so that the first request's latency does not include it.
    producer.partitionsFor(topic);
    return producer;
  }

  /** A consumer at the end of the result topic. It joins no group, and commits nothing. */
  static Consumer<byte[], byte[]> resultReader(KafkaSettings settings) {
    int timeout = (int) settings.connectTimeout().toMillis();
    Map<String, Object> properties =
        settings.consumer(Map.of("default.api.timeout.ms", timeout, "request.timeout.ms", timeout));
    // A topic made by a typing mistake would swallow requests.
    properties.put("allow.auto.create.topics", false);
    var consumer =
        new KafkaConsumer<>(properties, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    partitions(consumer, settings.requestTopic(), "CLEW_REQUEST_TOPIC", settings);
    var results = partitions(consumer, settings.resultTopic(), "CLEW_RESULT_TOPIC", settings);
    consumer.assign(results);
    consumer.endOffsets(results).forEach(consumer::seek);
    return consumer;
  }

  /** False only if the broker says that no consumer group reads the request topic. */
  static boolean mayHaveReader(KafkaSettings settings) {
    try (Admin admin = admin(settings)) {
      // The list omits groups that our ACLs hide, so the service's group is asked for by name.
      Set<String> groups = new HashSet<>(Set.of(settings.group()));
      var listed = await(admin.listGroups(ListGroupsOptions.forConsumerGroups()).all());
      listed.forEach(group -> groups.add(group.groupId()));
      return admin.describeConsumerGroups(groups).describedGroups().values().stream()
          .anyMatch(group -> mayRead(group, settings));
    } catch (KafkaException cannotTell) {
      return true;
    }
  }

  static ClientException noSuchTopic(KafkaSettings settings, String topic, String setting) {
    return new ClientException(
        "Kafka at %s has no topic %s. Start `clew serve`, which creates it, or check %s."
            .formatted(settings.servers(), topic, setting));
  }

  private static boolean mayRead(
      KafkaFuture<ConsumerGroupDescription> description, KafkaSettings settings) {
    try {
      ConsumerGroupDescription group = await(description);
      // Members of the service's group count even between assignments.
      return group.groupId().equals(settings.group())
          ? !group.members().isEmpty()
          : group.members().stream()
              .flatMap(member -> member.assignment().topicPartitions().stream())
              .anyMatch(partition -> partition.topic().equals(settings.requestTopic()));
    } catch (GroupIdNotFoundException e) {
      return false;
    }
  }

  private static List<TopicPartition> partitions(
      Consumer<?, ?> consumer, String topic, String setting, KafkaSettings settings) {
    var partitions =
        consumer.partitionsFor(topic).stream()
            .map(partition -> new TopicPartition(topic, partition.partition()))
            .toList();
    if (partitions.isEmpty()) {
      throw noSuchTopic(settings, topic, setting);
    }
    return partitions;
  }
}
