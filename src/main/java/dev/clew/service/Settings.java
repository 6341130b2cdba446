package dev.clew.service;

import static java.util.stream.Collectors.joining;

import dev.clew.kafka.KafkaSettings;
import dev.clew.solve.Environment;
import dev.clew.solve.Limits;
import dev.clew.solve.SetupException;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The service's settings.
 *
 * @param workers searches at once, in each lane
 * @param quickSteps steps of work that a first attempt may take, beside one for each byte of the
 *     request
 * @param partitions of each topic that the service creates
 * @param replyTopics where a request's headers may send its result
 * @param grace how long work in hand may go on after SIGTERM
 * @param connectTimeout how long to wait for the broker at the start
 * @param stall how long work may be in hand with nothing answered, before liveness fails
 */
public record Settings(
    KafkaSettings kafka,
    int workers,
    Limits limits,
    int quickSteps,
    int partitions,
    Pattern replyTopics,
    Duration grace,
    Duration connectTimeout,
    Duration stall) {
  private static final int HOUR_MILLIS = 3_600_000;

  public static Settings from(Function<String, @Nullable String> environment) {
    KafkaSettings kafka = KafkaSettings.from(environment);
    var given = new Environment(environment);
    int cores = Runtime.getRuntime().availableProcessors();
    int workers = given.number("CLEW_WORKERS", cores, 1, 1024);
    return new Settings(
        kafka,
        workers,
        Limits.forService(Runtime.getRuntime().maxMemory(), given),
        given.number("CLEW_QUICK_STEPS", 200_000, 0, Integer.MAX_VALUE),
        given.number("CLEW_PARTITIONS", 12, 1, 10_000),
        replyTopics(given, kafka),
        Duration.ofMillis(given.number("CLEW_GRACE_MS", 15_000, 0, HOUR_MILLIS)),
        Duration.ofMillis(given.number("CLEW_CONNECT_TIMEOUT_MS", 20_000, 100, HOUR_MILLIS)),
        Duration.ofMillis(given.number("CLEW_STALL_MS", 180_000, 1000, 24 * HOUR_MILLIS)));
  }

  public boolean mayReplyTo(String topic) {
    return KafkaSettings.isTopicName(topic)
        && !topic.startsWith("__") // Kafka's own.
        && !kafka.isRead(topic)
        && replyTopics.matcher(topic).matches();
  }

  private static Pattern replyTopics(Environment given, KafkaSettings kafka) {
    String fallback = kafka.resultTopic() + "*," + kafka.requestTopic() + "-replies";
    String list = given.text("CLEW_REPLY_TOPICS", fallback);
    if (!list.matches("[a-zA-Z0-9._*, -]+")) {
      throw new SetupException(
          "CLEW_REPLY_TOPICS is \"%s\". Give topic names between commas; * stands for any text."
              .formatted(list));
    }
    return Pattern.compile(
        Arrays.stream(list.split(",", -1))
            .map(name -> name.strip().replace(".", "\\.").replace("*", ".*"))
            .collect(joining("|")));
  }
}
