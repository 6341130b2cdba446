package dev.clew.service.reply;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/**
 * A cache of metadata for the topics that requests name, so that no worker waits for the broker. An
 * entry that is in use is refreshed each second, and any other is dropped.
 */
public final class TopicDirectory {
  private static final Executor IN_A_SECOND =
      CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run);

  /**
   * One topic.
   *
   * @param partitions 0 if it does not exist, or the service may not see it
   * @param maxMessageBytes empty if the service may not read the topic's settings
   */
  record TopicFacts(int partitions, boolean isForbidden, OptionalInt maxMessageBytes) {}

  private static final class Lookup {
    volatile CompletableFuture<TopicFacts> facts = new CompletableFuture<>();
    volatile boolean used;
  }

  private final Admin admin;
  private final Map<String, Lookup> lookups = new ConcurrentHashMap<>();

  public TopicDirectory(Admin admin) {
    this.admin = admin;
  }

  /**
   * Already complete if the topic is cached. Otherwise it waits out any outage, and never fails.
   */
  CompletableFuture<TopicFacts> find(String topic) {
    Lookup lookup = lookups.computeIfAbsent(topic, name -> refresh(name, new Lookup()));
    lookup.used = true;
    return lookup.facts;
  }

  private Lookup refresh(String topic, Lookup lookup) {
    var unused =
        describe(topic)
            .whenComplete(
                (facts, failure) -> {
                  if (failure == null && !lookup.facts.complete(facts)) {
                    lookup.facts = CompletableFuture.completedFuture(facts);
                  }
                  lookup.used = false;
                  IN_A_SECOND.execute(() -> refreshOrForget(topic, lookup));
                });
    return lookup;
  }

  private void refreshOrForget(String topic, Lookup lookup) {
    TopicFacts facts = lookup.facts.getNow(null);
    if (facts == null || (lookup.used && facts.partitions > 0)) {
      refresh(topic, lookup);
    } else {
      lookups.remove(topic);
    }
  }

  private CompletableFuture<TopicFacts> describe(String topic) {
    var resource = new ConfigResource(ConfigResource.Type.TOPIC, topic);
    var limit =
        requireNonNull(admin.describeConfigs(List.of(resource)).values().get(resource))
            .toCompletionStage()
            .thenApply(config -> config.get(TopicConfig.MAX_MESSAGE_BYTES_CONFIG).value())
            .thenApply(text -> OptionalInt.of(Integer.parseInt(text)))
            .exceptionally(unknown -> OptionalInt.empty());
    return requireNonNull(admin.describeTopics(List.of(topic)).topicNameValues().get(topic))
        .toCompletionStage()
        .thenCombine(
            limit, (found, bytes) -> new TopicFacts(found.partitions().size(), false, bytes))
        .exceptionally(TopicDirectory::absent)
        .toCompletableFuture();
  }

  private static TopicFacts absent(Throwable failure) {
    if (failure.getCause() instanceof RetriableException retriable
        && !(retriable instanceof UnknownTopicOrPartitionException)) {
      throw retriable;
    }
    return new TopicFacts(
        0, failure.getCause() instanceof AuthorizationException, OptionalInt.empty());
  }
}
