package dev.clew.service;

import dev.clew.kafka.KafkaSettings;
import dev.clew.puzzle.UserText;
import dev.clew.solve.Environment;
import dev.clew.solve.Limits;
import dev.clew.solve.SetupException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The service's settings, which {@code docs/settings.md} describes.
 *
 * @param workers searches at once, in each lane
 * @param quickSteps the steps of work allowed in the quick lane. Each byte of a request adds one.
 * @param mediumAttempt how long an attempt in the medium lane runs before it may be preempted
 * @param replyTopics where a request's headers may send its result
 * @param grace how long work in flight may go on after SIGTERM
 * @param stall how long work may be in flight with no progress, before liveness fails
 */
public record Settings(
    KafkaSettings kafka,
    int workers,
    Limits limits,
    int quickSteps,
    Duration mediumAttempt,
    Pattern replyTopics,
    Duration grace,
    Duration stall) {
  private static final int HOUR_MILLIS = 3_600_000;

  private static @Nullable Settings ofProcess;

  /**
   * Those in the environment, read once for both the start-up checks and the service.
   *
   * @throws SetupException if one is missing or wrong
   */
  public static synchronized Settings ofProcess() {
    if (ofProcess == null) {
      ofProcess = from(System::getenv);
    }
    return ofProcess;
  }

  public static Settings from(Function<String, @Nullable String> environment) {
    KafkaSettings kafka = KafkaSettings.from(environment);
    var given = new Environment(environment);
    return new Settings(
        kafka,
        given.number("CLEW_WORKERS", Runtime.getRuntime().availableProcessors(), 1, 1024),
        Limits.forService(Runtime.getRuntime().maxMemory(), given),
        given.number("CLEW_QUICK_STEPS", 200_000, 0, Integer.MAX_VALUE),
        Duration.ofMillis(given.number("CLEW_MEDIUM_MS", 500, 0, HOUR_MILLIS)),
        replyTopics(given, kafka),
        Duration.ofMillis(given.number("CLEW_GRACE_MS", 15_000, 0, HOUR_MILLIS)),
        Duration.ofMillis(given.number("CLEW_STALL_MS", 180_000, 1000, 24 * HOUR_MILLIS)));
  }

  public boolean mayReplyTo(String topic) {
    return KafkaSettings.isTopicName(topic)
        && !topic.startsWith("__") // Kafka's own.
        && !kafka.isRead(topic)
        && replyTopics.matcher(topic).matches();
  }

  /** The default also allows the topics on which SmallRye's and NestJS's clients listen. */
  private static Pattern replyTopics(Environment given, KafkaSettings kafka) {
    String requests = kafka.requestTopic();
    String fallback = "%s*,%s-replies,%s.reply".formatted(kafka.resultTopic(), requests, requests);
    String list = given.text("CLEW_REPLY_TOPICS", fallback);
    List<String> names = Arrays.stream(list.split(",", -1)).map(String::strip).toList();
    if (!names.stream().allMatch(name -> name.matches("[a-zA-Z0-9._*-]*"))) {
      throw new SetupException(
          "CLEW_REPLY_TOPICS is \"%s\". Give topic names between commas; * stands for any text."
              .formatted(UserText.visible(list)));
    }
    return Pattern.compile(String.join("|", names).replace(".", "\\.").replace("*", ".*"));
  }
}
