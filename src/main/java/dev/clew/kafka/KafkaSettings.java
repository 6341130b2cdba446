package dev.clew.kafka;

import dev.clew.solve.Environment;
import dev.clew.solve.SetupException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * How to reach Kafka, and the names used there: what every command that talks to Kafka shares.
 *
 * <p>A client property such as {@code sasl.mechanism} is set by {@code KAFKA_SASL_MECHANISM}. Only
 * properties that Kafka's clients know are looked up, so the {@code KAFKA_PORT} that Kubernetes
 * injects for a Service named kafka, or a shell's {@code KAFKA_OPTS}, is never read.
 */
public final class KafkaSettings {
  private static final String SLOW = "-slow";
  private static final Pattern TOPIC_NAME = Pattern.compile("(?!\\.\\.?$)[a-zA-Z0-9._-]{1,249}");

  /** Properties that the delivery guarantees rest on, and that the environment cannot change. */
  private static final Set<String> RESERVED =
      Set.of(
          "acks",
          "auto.offset.reset",
          "enable.auto.commit",
          "group.id",
          "group.protocol",
          "interceptor.classes",
          "isolation.level",
          "key.deserializer",
          "key.serializer",
          "transactional.id",
          "value.deserializer",
          "value.serializer");

  private final Environment environment;
  private final String servers;
  private final String requestTopic;
  private final String resultTopic;
  private final String group;

  private KafkaSettings(Environment environment) {
    this.environment = environment;
    servers = environment.text("KAFKA_BOOTSTRAP_SERVERS", "");
    requestTopic = topic("CLEW_REQUEST_TOPIC", "puzzle-requests");
    resultTopic = topic("CLEW_RESULT_TOPIC", "puzzle-results");
    group = environment.text("CLEW_GROUP", "clew");
  }

  /**
   * Reads the settings, as in {@code from(System::getenv)}.
   *
   * @throws SetupException if one is missing or wrong
   */
  public static KafkaSettings from(Function<String, @Nullable String> environment) {
    var settings = new KafkaSettings(new Environment(environment));
    if (settings.servers.isEmpty()) {
      throw new SetupException(
          "KAFKA_BOOTSTRAP_SERVERS is not set. Give a broker's address, such as localhost:9092;"
              + " `clew broker` starts one.");
    }
    if (settings.isRead(settings.resultTopic)) {
      throw new SetupException(
          "CLEW_RESULT_TOPIC is %s, which the service reads requests from. Name another topic."
              .formatted(settings.resultTopic));
    }
    return settings;
  }

  public String servers() {
    return servers;
  }

  public String requestTopic() {
    return requestTopic;
  }

  public String slowTopic() {
    return requestTopic + SLOW;
  }

  public String resultTopic() {
    return resultTopic;
  }

  public String group() {
    return group;
  }

  public String slowGroup() {
    return group + SLOW;
  }

  /** The operator's properties for an admin client, in a map that the caller may add to. */
  public Map<String, Object> admin() {
    return properties(AdminClientConfig.configDef());
  }

  /** The operator's properties for a producer, in a map that the caller may add to. */
  public Map<String, Object> producer() {
    return properties(ProducerConfig.configDef());
  }

  /** The operator's properties for a consumer, in a map that the caller may add to. */
  public Map<String, Object> consumer() {
    return properties(ConsumerConfig.configDef());
  }

  /** Says in one line why a client could not be made, or a call to the broker failed. */
  public String explain(Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() != null && !(cause instanceof AuthenticationException)) {
      cause = cause.getCause();
    }
    String detail = Objects.requireNonNullElse(cause.getMessage(), "no reason given");
    if (cause instanceof TimeoutException) {
      return ("No answer from Kafka at %s. Check that it runs, and check KAFKA_BOOTSTRAP_SERVERS"
              + " and KAFKA_SECURITY_PROTOCOL.")
          .formatted(servers);
    }
    if (cause instanceof AuthenticationException) {
      return "Kafka at %s refused the login: %s".formatted(servers, detail);
    }
    if (cause instanceof ConfigException && detail.contains("bootstrap.servers")) {
      String cure =
          detail.startsWith("Invalid")
              ? "Give a host and a port, as in localhost:9092"
              : "No such host is known";
      return "KAFKA_BOOTSTRAP_SERVERS is %s. %s.".formatted(servers, cure);
    }
    if (isFromLoginParser(cause)) {
      // The parser's own messages quote the text that it stopped at, which may be the password.
      return "KAFKA_SASL_JAAS_CONFIG is missing or malformed. It takes the form: LoginModule"
          + " required username=\"...\" password=\"...\";";
    }
    return "Cannot use Kafka at %s: %s".formatted(servers, detail);
  }

  /** Every topic that the service needs. */
  public List<String> topics() {
    return List.of(requestTopic, slowTopic(), resultTopic);
  }

  /** Whether the service takes requests from this topic. */
  public boolean isRead(String topic) {
    return topic.equals(requestTopic) || topic.equals(slowTopic());
  }

  public static boolean isTopicName(String name) {
    return TOPIC_NAME.matcher(name).matches();
  }

  private String topic(String name, String fallback) {
    String topic = environment.text(name, fallback);
    if (!isTopicName(topic + SLOW) || !isTopicName(topic)) {
      throw new SetupException(
          "%s is \"%s\". A topic's name is up to 244 letters, digits, dots, dashes and underscores."
              .formatted(name, topic));
    }
    return topic;
  }

  private Map<String, Object> properties(ConfigDef known) {
    var properties = new HashMap<String, Object>();
    for (ConfigDef.ConfigKey key : known.configKeys().values()) {
      String name = "KAFKA_" + key.name.toUpperCase(Locale.ROOT).replace('.', '_');
      String value = environment.raw().apply(name);
      // An empty string can be meant: it is how Kafka turns off the check of a TLS host name.
      boolean mayBeBlank = key.name.equals("ssl.endpoint.identification.algorithm");
      if (value != null && (mayBeBlank || !value.isBlank()) && !RESERVED.contains(key.name)) {
        check(key, name, value);
        properties.put(key.name, value);
      }
    }
    return properties;
  }

  private static void check(ConfigDef.ConfigKey key, String name, String value) {
    try {
      Object parsed = ConfigDef.parseType(key.name, value, key.type);
      if (key.validator != null) {
        key.validator.ensureValid(key.name, parsed);
      }
    } catch (ConfigException e) {
      throw new SetupException(name + " is wrong. " + e.getMessage());
    }
  }

  private static boolean isFromLoginParser(Throwable cause) {
    for (StackTraceElement frame : cause.getStackTrace()) {
      if (frame.getClassName().startsWith("org.apache.kafka.common.security.Jaas")) {
        return true;
      }
    }
    return false;
  }
}
