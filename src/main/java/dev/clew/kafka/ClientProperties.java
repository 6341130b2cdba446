package dev.clew.kafka;

import dev.clew.solve.Environment;
import dev.clew.solve.SetupException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.config.ConfigException;

/**
 * The properties of Kafka's clients: the operator's, laid over the caller's defaults. Every client
 * is made from here, so that a setting reaches all of them.
 *
 * <p>{@code KAFKA_SASL_MECHANISM} sets {@code sasl.mechanism}. Only properties that Kafka's clients
 * know are looked up, so the {@code KAFKA_PORT} that Kubernetes injects, or a shell's {@code
 * KAFKA_OPTS}, is never read.
 *
 * <p>Kafka refuses timeouts that contradict each other. Where the operator sets one of such a pair,
 * our default for the other moves to fit it.
 */
final class ClientProperties {
  private static final String REQUEST_TIMEOUT = "request.timeout.ms";
  private static final String API_TIMEOUT = "default.api.timeout.ms";
  private static final String DELIVERY_TIMEOUT = "delivery.timeout.ms";
  private static final String SESSION_TIMEOUT = "session.timeout.ms";
  private static final String HEARTBEAT_INTERVAL = "heartbeat.interval.ms";

  private static final ConfigDef PRODUCER = ProducerConfig.configDef();
  private static final ConfigDef CONSUMER = ConsumerConfig.configDef();

  private final Map<String, Object> admin;
  private final Map<String, Object> producer;
  private final Map<String, Object> consumer;

  ClientProperties(Environment environment) {
    admin = read(environment, AdminClientConfig.configDef());
    producer = read(environment, PRODUCER);
    consumer = read(environment, CONSUMER);
    OAuthAllowList.admit(admin);
  }

  Map<String, Object> admin(Duration timeout) {
    String millis = Long.toString(timeout.toMillis());
    var client =
        new Merged(
            AdminClientConfig.configDef(),
            Map.of(API_TIMEOUT, millis, REQUEST_TIMEOUT, millis),
            admin);
    client.fit(REQUEST_TIMEOUT, API_TIMEOUT, 1, 0);
    return client.properties;
  }

  Map<String, Object> producer(Map<String, ?> defaults) {
    var client = new Merged(PRODUCER, defaults, producer);
    // Time for the batch to fill, one request to time out, and a second to be tried.
    client.fit(REQUEST_TIMEOUT, DELIVERY_TIMEOUT, 2, client.number("linger.ms"));
    return client.properties;
  }

  Map<String, Object> consumer(Map<String, ?> defaults) {
    var client = new Merged(CONSUMER, defaults, consumer);
    client.fit(HEARTBEAT_INTERVAL, SESSION_TIMEOUT, 3, 0);
    client.fit(REQUEST_TIMEOUT, API_TIMEOUT, 1, 0);
    return client.properties;
  }

  /** The environment variable that sets a property. */
  static String variable(String property) {
    return "KAFKA_" + property.toUpperCase(Locale.ROOT).replace('.', '_');
  }

  private static Map<String, Object> read(Environment environment, ConfigDef known) {
    var properties = new HashMap<String, Object>();
    for (ConfigDef.ConfigKey key : known.configKeys().values()) {
      String value = environment.raw().apply(variable(key.name));
      // An empty string can be meant: it is how Kafka turns off the check of a TLS host name.
      boolean mayBeBlank = key.name.equals("ssl.endpoint.identification.algorithm");
      if (value != null
          && (mayBeBlank || !value.isBlank())
          && !ReservedProperty.includes(key.name)) {
        check(key, value);
        properties.put(key.name, value);
      }
    }
    return properties;
  }

  private static void check(ConfigDef.ConfigKey key, String value) {
    try {
      Object parsed = ConfigDef.parseType(key.name, value, key.type);
      if (key.validator != null) {
        key.validator.ensureValid(key.name, parsed);
      }
    } catch (ConfigException e) {
      String advice = key.type == ConfigDef.Type.CLASS ? " " + KafkaErrors.PLUGIN_ADVICE : "";
      throw new SetupException(variable(key.name) + " is wrong. " + e.getMessage() + advice);
    }
  }

  /** One client's properties, which remembers those that are the operator's. */
  private static final class Merged {
    final Map<String, Object> properties = new HashMap<>();
    private final ConfigDef known;
    private final Map<String, Object> operators;

    Merged(ConfigDef known, Map<String, ?> defaults, Map<String, Object> operators) {
      this.known = known;
      this.operators = operators;
      properties.putAll(defaults);
      properties.putAll(operators);
    }

    /**
     * Makes {@code outer >= times * inner + extra}, by moving the one that the operator left alone.
     * If the operator set both, Kafka judges them.
     */
    void fit(String inner, String outer, int times, long extra) {
      long needed = times * number(inner) + extra;
      if (number(outer) >= needed) {
        return;
      }
      if (!operators.containsKey(outer)) {
        set(outer, needed);
      } else if (!operators.containsKey(inner)) {
        set(inner, (number(outer) - extra) / times);
      }
    }

    long number(String property) {
      Object value = properties.getOrDefault(property, known.defaultValues().get(property));
      return Long.parseLong(String.valueOf(value).strip());
    }

    private void set(String property, long millis) {
      properties.put(property, Long.toString(Math.max(1, Math.min(millis, Integer.MAX_VALUE))));
    }
  }
}
