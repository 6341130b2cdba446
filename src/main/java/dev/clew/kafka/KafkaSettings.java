package dev.clew.kafka;

import dev.clew.puzzle.UserText;
import dev.clew.solve.Environment;
import dev.clew.solve.SetupException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.jspecify.annotations.Nullable;

/** How to reach Kafka, and the names used there: what every command that talks to Kafka shares. */
public final class KafkaSettings {
  private static final String CANCEL = "-cancel";
  private static final Pattern TOPIC_NAME = Pattern.compile("(?!\\.\\.?$)[a-zA-Z0-9._-]{1,249}");

  private final String servers;
  private final String requestTopic;
  private final String resultTopic;
  private final List<String> readTopics;
  private final String group;
  private final int partitions;
  private final Duration connectTimeout;
  private final ClientProperties properties;

  private KafkaSettings(Environment environment) {
    servers = environment.text("KAFKA_BOOTSTRAP_SERVERS", "");
    if (servers.isEmpty()) {
      throw new SetupException(
          "KAFKA_BOOTSTRAP_SERVERS is not set. Give a broker's address, such as localhost:9092;"
              + " `clew broker` starts one.");
    }
    requestTopic = topicName(environment, "CLEW_REQUEST_TOPIC", "puzzle-requests");
    resultTopic = topicName(environment, "CLEW_RESULT_TOPIC", "puzzle-results");
    readTopics =
        Stream.concat(Stream.of(LaneId.values()).map(this::topic), Stream.of(cancelTopic()))
            .toList();
    if (isRead(resultTopic)) {
      throw new SetupException(
          "CLEW_RESULT_TOPIC is %s, which the service reads from. Name another topic."
              .formatted(resultTopic));
    }
    group = environment.text("CLEW_GROUP", "clew");
    partitions = environment.number("CLEW_PARTITIONS", 12, 1, 10_000);
    connectTimeout =
        Duration.ofMillis(environment.number("CLEW_CONNECT_TIMEOUT_MS", 20_000, 100, 3_600_000));
    ReservedProperty.check(environment, group);
    properties = new ClientProperties(environment);
  }

  /**
   * Reads the settings, as in {@code from(System::getenv)}.
   *
   * @throws SetupException if one is missing or wrong
   */
  public static KafkaSettings from(Function<String, @Nullable String> environment) {
    return new KafkaSettings(new Environment(environment));
  }

  public String servers() {
    return servers;
  }

  public String requestTopic() {
    return requestTopic;
  }

  public String topic(LaneId lane) {
    return requestTopic + lane.suffix();
  }

  public String cancelTopic() {
    return requestTopic + CANCEL;
  }

  public String resultTopic() {
    return resultTopic;
  }

  /** Every topic that the service needs. */
  public List<String> topics() {
    return Stream.concat(readTopics.stream(), Stream.of(resultTopic)).toList();
  }

  /** Whether the service reads this topic, so that no result may go there. */
  public boolean isRead(String topic) {
    return readTopics.contains(topic);
  }

  /** Whether the service writes to this one of its {@link #topics}. Clients write to the others. */
  public boolean isWritten(String topic) {
    return !topic.equals(requestTopic) && !topic.equals(cancelTopic());
  }

  public String group() {
    return group;
  }

  public String group(LaneId lane) {
    return group + lane.suffix();
  }

  /** One for each lane. The cancel topic has none: every replica reads all of it. */
  public List<String> groups() {
    return Stream.of(LaneId.values()).map(this::group).toList();
  }

  /** How many partitions the service gives a topic that it creates. */
  public int partitions() {
    return partitions;
  }

  /** How long a command waits for the broker at the start. */
  public Duration connectTimeout() {
    return connectTimeout;
  }

  /** An admin client whose calls give up after the timeout, or after the operator's own. */
  public Admin admin(Duration timeout) {
    return Admin.create(properties.admin(timeout));
  }

  /** A new, mutable map of a producer's properties: the operator's, laid over the defaults. */
  public Map<String, Object> producer(Map<String, ?> defaults) {
    return properties.producer(defaults);
  }

  /** A new, mutable map of a consumer's properties: the operator's, laid over the defaults. */
  public Map<String, Object> consumer(Map<String, ?> defaults) {
    return properties.consumer(defaults);
  }

  /** Says in one line why a client could not be made, or a call to the broker failed. */
  public String explain(Throwable failure) {
    return KafkaErrors.explain(failure, servers);
  }

  public static boolean isTopicName(String name) {
    return TOPIC_NAME.matcher(name).matches();
  }

  private static String topicName(Environment environment, String name, String fallback) {
    String topic = environment.text(name, fallback);
    if (!isTopicName(topic + CANCEL) || !isTopicName(topic)) {
      throw new SetupException(
          "%s is %s. A topic's name is up to 242 letters, digits, dots, dashes and underscores."
              .formatted(name, UserText.quote(topic)));
    }
    return topic;
  }
}
