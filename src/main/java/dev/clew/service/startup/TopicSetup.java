package dev.clew.service.startup;

import static dev.clew.kafka.AdminCalls.await;
import static java.util.Objects.requireNonNull;

import dev.clew.kafka.KafkaSettings;
import dev.clew.solve.SetupException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.errors.GroupAuthorizationException;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.utils.SecurityUtils;

/** Makes sure that the service's topics exist, and that it may use them and its groups. */
final class TopicSetup implements AutoCloseable {
  private final KafkaSettings kafka;
  private final Admin admin;

  TopicSetup(KafkaSettings kafka) {
    this.kafka = kafka;
    admin = kafka.admin(kafka.connectTimeout());
  }

  /**
   * Creates the topics that are missing.
   *
   * @throws SetupException that names everything missing or forbidden, so that one round of changes
   *     to the cluster is enough
   */
  void ensure() {
    List<String> missing = new ArrayList<>();
    List<String> lacking = new ArrayList<>();
    for (String topic : kafka.topics()) {
      try {
        rightsLacking(topic).forEach(right -> lacking.add(right + " on the topic " + topic));
      } catch (UnknownTopicOrPartitionException e) {
        missing.add(topic);
      }
    }
    kafka.groups().stream()
        .filter(group -> !mayUse(group))
        .forEach(group -> lacking.add("Read on the group " + group));
    List<String> problems = new ArrayList<>();
    create(missing).ifPresent(problems::add);
    if (!lacking.isEmpty()) {
      problems.add("Grant this Kafka user %s.".formatted(String.join(", ", lacking)));
    }
    if (!problems.isEmpty()) {
      throw new SetupException(String.join(" ", problems));
    }
  }

  @Override
  public void close() {
    admin.close(Duration.ZERO);
  }

  /**
   * The ACLs that the service needs on a topic and does not have. They are checked at the start,
   * because a replica with no partition yet would not notice that it cannot read.
   */
  private List<String> rightsLacking(String topic) {
    Set<AclOperation> needed = EnumSet.noneOf(AclOperation.class);
    if (kafka.isRead(topic)) {
      needed.add(AclOperation.READ);
    }
    if (kafka.isWritten(topic)) {
      needed.add(AclOperation.WRITE);
    }
    var withRights = new DescribeTopicsOptions().includeAuthorizedOperations(true);
    try {
      var described = await(admin.describeTopics(List.of(topic), withRights).allTopicNames());
      Set<AclOperation> granted = requireNonNull(described.get(topic)).authorizedOperations();
      // Describe has just worked. If it is not listed, this broker does not report ACLs.
      if (granted == null || !granted.contains(AclOperation.DESCRIBE)) {
        return List.of();
      }
      needed.removeAll(granted);
    } catch (TopicAuthorizationException e) {
      // Read and Write each imply Describe, so the service has neither.
    }
    return needed.stream().map(SecurityUtils::operationName).toList();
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
