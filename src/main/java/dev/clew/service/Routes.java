package dev.clew.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.clew.kafka.HeaderNames;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/**
 * Reads from a request's headers where its result goes. The producer would block a worker on a
 * topic or partition that is not there, so those are looked up first, away from the workers.
 */
final class Routes {
  private static final Executor IN_A_SECOND =
      CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run);
  private static final int FORBIDDEN = -1;

  private final Settings settings;
  private final Admin admin;
  private final CompletableFuture<Route> usual;
  private final Map<String, CompletableFuture<Integer>> partitionCounts = new ConcurrentHashMap<>();

  Routes(Settings settings, Admin admin) {
    this.settings = settings;
    this.admin = admin;
    usual = completedFuture(new Route(settings.kafka().resultTopic(), null, null));
  }

  /** The results topic. */
  Route usual() {
    return usual.join();
  }

  /** Mostly complete at once. It waits while the broker is away, and never fails. */
  CompletableFuture<Route> find(Headers headers) {
    Header topic = null;
    Header partition = null;
    for (Header header : headers) {
      switch (header.key()) {
        case HeaderNames.SPRING_REPLY_TOPIC, HeaderNames.SMALLRYE_REPLY_TOPIC -> topic = header;
        case HeaderNames.SPRING_REPLY_PARTITION, HeaderNames.SMALLRYE_REPLY_PARTITION ->
            partition = header;
        case HeaderNames.SPRING_CORRELATION_ID, HeaderNames.SMALLRYE_CORRELATION_ID -> {}
        default -> {
          continue;
        }
      }
      if (header.value() == null) {
        return completedFuture(invalid(header, "has no value; give it one, or leave it out"));
      }
    }
    return topic == null && partition == null ? usual : named(topic, partition);
  }

  private CompletableFuture<Route> named(@Nullable Header topic, @Nullable Header partition) {
    String name = topic == null ? settings.kafka().resultTopic() : new String(topic.value(), UTF_8);
    if (topic != null && !settings.mayReplyTo(name)) {
      String problem = "names %s, where results may not go; CLEW_REPLY_TOPICS lists the topics";
      return completedFuture(invalid(topic, problem.formatted(UserText.quote(name))));
    }
    if (partition != null && partition.value().length != Integer.BYTES) {
      String problem = "must be four bytes, big-endian, not %s";
      return completedFuture(invalid(partition, problem.formatted(partition.value().length)));
    }
    return partitionCount(name).thenApply(count -> within(name, count, topic, partition));
  }

  private Route within(String name, int count, @Nullable Header topic, @Nullable Header partition) {
    if (topic != null && count <= 0) {
      String state = count == FORBIDDEN ? "the service may not use" : "does not exist";
      return invalid(topic, "names the topic %s, which %s".formatted(name, state));
    }
    if (partition == null) {
      return new Route(name, null, null);
    }
    int number = ByteBuffer.wrap(partition.value()).getInt();
    return number >= 0 && number < count
        ? new Route(name, number, null)
        : invalid(
            partition, "is %s, but %s has partitions 0 to %s".formatted(number, name, count - 1));
  }

  private Route invalid(Header header, String problem) {
    return new Route(usual().topic(), null, new InvalidInput("headers." + header.key(), problem));
  }

  private CompletableFuture<Integer> partitionCount(String topic) {
    return partitionCounts.computeIfAbsent(topic, name -> lookUp(name, new CompletableFuture<>()));
  }

  /** Asks each second until the broker answers, and forgets the answer a second later. */
  private CompletableFuture<Integer> lookUp(String topic, CompletableFuture<Integer> count) {
    var descriptions = admin.describeTopics(List.of(topic)).topicNameValues();
    var unused =
        Objects.requireNonNull(descriptions.get(topic))
            .whenComplete(
                (description, failure) -> {
                  if (failure == null) {
                    count.complete(description.partitions().size());
                  } else if (failure instanceof UnknownTopicOrPartitionException) {
                    count.complete(0);
                  } else if (failure instanceof AuthorizationException) {
                    count.complete(FORBIDDEN);
                  }
                  IN_A_SECOND.execute(() -> forgetOrAskAgain(topic, count));
                });
    return count;
  }

  private void forgetOrAskAgain(String topic, CompletableFuture<Integer> count) {
    var unused = count.isDone() ? partitionCounts.remove(topic) : lookUp(topic, count);
  }
}
