package dev.clew.service;

import dev.clew.kafka.KafkaSettings;
import dev.clew.solve.SetupException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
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

/** Sees to it that the service's topics exist, and that it may use them and its groups. */
final class Topics implements AutoCloseable {
  private final Settings settings;
  private final KafkaSettings kafka;
  private final Admin admin;

  Topics(Settings settings) {
    this.settings = settings;
    kafka = settings.kafka();
    admin = admin(kafka, settings.connectTimeout());
  }

  /** An admin client whose calls give up after the timeout. */
  static Admin admin(KafkaSettings kafka, Duration timeout) {
    Map<String, Object> properties = kafka.admin();
    properties.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, (int) timeout.toMillis());
    properties.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, (int) timeout.toMillis());
    return Admin.create(properties);
  }

  /** Waits for an admin call, and throws Kafka's own exception if it failed. */
  static <T> T await(KafkaFuture<T> call) {
    try {
      return call.toCompletionStage().toCompletableFuture().join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof KafkaException cause ? cause : e;
    }
  }

  static boolean exists(Admin admin, String topic) {
    try {
      await(admin.describeTopics(List.of(topic)).allTopicNames());
      return true;
    } catch (UnknownTopicOrPartitionException e) {
      return false;
    }
  }

  /** Throws a {@link SetupException} for what is missing or forbidden. */
  void ensure() {
    for (String topic : kafka.topics()) {
      if (!isThere(topic)) {
        create(topic);
      }
    }
    checkGroup(kafka.group());
    checkGroup(kafka.slowGroup());
  }

  /** The largest batch that a topic takes, if the service may read the topic's settings. */
  Optional<Integer> largestBatch(String topic) {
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

  private boolean isThere(String topic) {
    try {
      return exists(admin, topic);
    } catch (TopicAuthorizationException e) {
      throw new SetupException(
          "This Kafka user may not use the topic %s. Grant it access to %s, %s and %s."
              .formatted(topic, kafka.requestTopic(), kafka.slowTopic(), kafka.resultTopic()));
    }
  }

  private void create(String name) {
    var topic = new NewTopic(name, Optional.of(settings.partitions()), Optional.empty());
    try {
      await(admin.createTopics(List.of(topic)).all());
    } catch (TopicExistsException e) {
      // Another replica was first.
    } catch (KafkaException e) {
      throw new SetupException(
          "The topic %s does not exist, and Kafka would not create it: %s Create it, and start again."
              .formatted(name, e.getMessage()));
    }
  }

  private void checkGroup(String group) {
    try {
      await(admin.listConsumerGroupOffsets(group).all());
    } catch (GroupAuthorizationException e) {
      throw new SetupException(
          "This Kafka user may not use the consumer group %s. Grant it Read on %s and %s."
              .formatted(group, kafka.group(), kafka.slowGroup()));
    }
  }
}
