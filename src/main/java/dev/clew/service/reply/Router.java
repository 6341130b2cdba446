package dev.clew.service.reply;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.clew.kafka.HeaderNames;
import dev.clew.kafka.KafkaSettings;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import dev.clew.service.reply.TopicDirectory.TopicFacts;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/** Reads from a request's headers where its result goes, and checks that it can go there. */
public final class Router {
  /** The batch size where ACLs hide a reply topic's limit. It is small enough for any topic. */
  private static final int CAUTIOUS_BATCH_BYTES = 1 << 10;

  private static final int MAX_DIGITS = 9;

  private final Predicate<String> mayReplyTo;
  private final TopicDirectory directory;
  private final Route results;
  private final CompletableFuture<Route> toResults;

  public Router(
      String resultTopic,
      ProducerProfile profile,
      Predicate<String> mayReplyTo,
      TopicDirectory directory) {
    this.mayReplyTo = mayReplyTo;
    this.directory = directory;
    results = new Route(resultTopic, null, profile, null);
    toResults = completedFuture(results);
  }

  /** Waits for the broker to tell how large a batch the service's own topics take. */
  public static Router connect(KafkaSettings kafka, Predicate<String> mayReplyTo, Admin admin) {
    var directory = new TopicDirectory(admin);
    var lookups = kafka.topics().stream().filter(kafka::isWritten).map(directory::find).toList();
    int limit =
        lookups.stream()
            .flatMapToInt(facts -> facts.join().maxMessageBytes().stream())
            .reduce(Integer.MAX_VALUE, Math::min);
    return new Router(
        kafka.resultTopic(), ProducerProfile.within(false, limit), mayReplyTo, directory);
  }

  /** To the results topic. Its profile suits the lanes' topics too. */
  public Route results() {
    return results;
  }

  /**
   * The route that these headers ask for. The future is already complete, unless a topic must be
   * looked up. It then waits out any outage, and never fails.
   */
  public CompletableFuture<Route> find(Headers headers) {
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
    return topic == null && partition == null ? toResults : named(topic, partition);
  }

  /**
   * Whether a partition header is decimal text. Four digits count as text: read as a binary number,
   * they would be a partition past 800 million.
   */
  static boolean isDecimal(byte[] partition) {
    for (byte digit : partition) {
      if (digit < '0' || digit > '9') {
        return false;
      }
    }
    return partition.length > 0 && partition.length <= MAX_DIGITS;
  }

  private CompletableFuture<Route> named(@Nullable Header topic, @Nullable Header partition) {
    String name = topic == null ? results.topic() : new String(topic.value(), UTF_8);
    if (topic != null && !mayReplyTo.test(name)) {
      String problem = "names %s, where results may not go; CLEW_REPLY_TOPICS lists the topics";
      return completedFuture(invalid(topic, problem.formatted(UserText.quote(name))));
    }
    if (partition != null
        && partition.value().length != Integer.BYTES
        && !isDecimal(partition.value())) {
      return completedFuture(invalid(partition, "must be four bytes, big-endian, or decimal text"));
    }
    return directory.find(name).thenApply(facts -> routeTo(name, facts, topic, partition));
  }

  private Route routeTo(
      String name, TopicFacts facts, @Nullable Header topic, @Nullable Header partition) {
    if (topic != null && facts.partitions() == 0) {
      String state = facts.isForbidden() ? "the service may not use" : "does not exist";
      return invalid(topic, "names the topic %s, which %s".formatted(name, state));
    }
    ProducerProfile profile =
        name.equals(results.topic())
            ? results.profile()
            : ProducerProfile.within(true, facts.maxMessageBytes().orElse(CAUTIOUS_BATCH_BYTES));
    if (partition == null) {
      return new Route(name, null, profile, null);
    }
    int number =
        isDecimal(partition.value())
            ? Integer.parseInt(new String(partition.value(), UTF_8))
            : ByteBuffer.wrap(partition.value()).getInt();
    int last = facts.partitions() - 1;
    return number >= 0 && number <= last
        ? new Route(name, number, profile, null)
        : invalid(partition, "is %s, but %s has partitions 0 to %s".formatted(number, name, last));
  }

  private Route invalid(Header header, String problem) {
    var mistake = new InvalidInput("headers." + header.key(), problem);
    return new Route(results.topic(), null, results.profile(), mistake);
  }
}
