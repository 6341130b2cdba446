package dev.clew.kafka;

import dev.clew.solve.SetupException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.GroupAuthorizationException;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Makes sure that the service's topics exist, and that it may use them and its groups. */
public final class Topics implements AutoCloseable {
  private final KafkaSettings kafka;
  private final Admin admin;

  public Topics(KafkaSettings kafka) {
    this.kafka = kafka;
    admin = kafka.admin(kafka.connectTimeout());
  }

  /** Waits for an admin call, and throws Kafka's own exception if it failed. */
  public static <T> T await(KafkaFuture<T> call) {
    try {
      return call.toCompletionStage().toCompletableFuture().join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof KafkaException cause ? cause : e;
    }
  }

  public static boolean exists(Admin admin, String topic) {
    try {
      await(admin.describeTopics(List.of(topic)).allTopicNames());
      return true;
    } catch (UnknownTopicOrPartitionException e) {
      return false;
    }
  }

  /**
   * Creates the topics that are missing.
   *
   * @throws SetupException that names everything missing or forbidden, so that one round of changes
   *     to the cluster is enough
   */
  public void ensure() {
    List<String> missing = new ArrayList<>();
    List<String> forbidden = new ArrayList<>();
    for (String topic : kafka.topics()) {
      try {
        if (!exists(admin, topic)) {
          missing.add(topic);
        }
      } catch (TopicAuthorizationException e) {
        forbidden.add("the topic " + topic);
      }
    }
    kafka.groups().stream()
        .filter(group -> !mayUse(group))
        .forEach(group -> forbidden.add("the consumer group " + group));
    List<String> problems = new ArrayList<>();
    create(missing).ifPresent(problems::add);
    if (!forbidden.isEmpty()) {
      problems.add(
          "This Kafka user may not use %s. docs/kafka.md lists the rights to grant."
              .formatted(String.join(", ", forbidden)));
    }
    if (!problems.isEmpty()) {
      throw new SetupException(String.join(" ", problems));
    }
  }

  /** The largest batch that a topic takes, if the service may read the topic's settings. */
  public Optional<Integer> largestBatch(String topic) {
    var resource = new ConfigResource(ConfigResource.Type.TOPIC, topic);
    try {
      return Optional.ofNullable(
              await(admin.describeConfigs(List.of(resource)).all()).get(resource))
          .map(config -> config.get(TopicConfig.MAX_MESSAGE_BYTES_CONFIG))
          .map(ConfigEntry::value)
          .map(Integer::valueOf);
    } catch (AuthorizationException | UnknownTopicOrPartitionException e) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    admin.close(Duration.ZERO);
  }

  /** Returns what to tell the operator, if Kafka refused any. */
  private Optional<String> create(List<String> topics) {
    var outcomes = admin.createTopics(topics.stream().map(this::newTopic).toList()).values();
    List<String> refused = new ArrayList<>();
    String why = "";
    for (var outcome : new TreeMap<>(outcomes).entrySet()) {
      try {
        await(outcome.getValue());
      } catch (TopicExistsException e) {
        // Another replica was first.
      } catch (KafkaException e) {
        refused.add(outcome.getKey());
        why = String.valueOf(e.getMessage());
      }
    }
    return refused.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "Create these topics, and start again: %s. Kafka would not create them: %s"
                .formatted(String.join(", ", refused), why));
  }

  /** Every replica reads all cancels, so more partitions would gain that topic nothing. */
  private NewTopic newTopic(String name) {
    int partitions = name.equals(kafka.cancelTopic()) ? 1 : kafka.partitions();
    return new NewTopic(name, Optional.of(partitions), Optional.empty());
  }

  private boolean mayUse(String group) {
    try {
      await(admin.listConsumerGroupOffsets(group).all());
      return true;
    } catch (GroupAuthorizationException e) {
      return false;
    }
  }
}
