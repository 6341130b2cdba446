package dev.clew.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.solve.Environment;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientPropertiesTest {
  private static final Map<String, ?> PRODUCER =
      Map.of("linger.ms", 4, "request.timeout.ms", 15_000, "delivery.timeout.ms", 40_000);
  private static final Map<String, ?> CONSUMER =
      Map.of("heartbeat.interval.ms", 1000, "session.timeout.ms", 10_000);

  @ParameterizedTest
  @CsvSource({
    "KAFKA_REQUEST_TIMEOUT_MS, 60000, 60000, 120004",
    "KAFKA_REQUEST_TIMEOUT_MS, 1000, 1000, 40000",
    "KAFKA_DELIVERY_TIMEOUT_MS, 10004, 5000, 10004",
    "KAFKA_LINGER_MS, 20000, 15000, 50000"
  })
  void aProducersTimeoutsFitTheOperators(
      String name, String value, String request, String delivery) {
    Map<String, Object> producer = given(Map.of(name, value)).producer(PRODUCER);

    assertThat(producer.get("request.timeout.ms")).hasToString(request);
    assertThat(producer.get("delivery.timeout.ms")).hasToString(delivery);
  }

  @ParameterizedTest
  @CsvSource({
    "KAFKA_HEARTBEAT_INTERVAL_MS, 15000, 15000, 45000",
    "KAFKA_SESSION_TIMEOUT_MS, 900, 300, 900",
    "KAFKA_SESSION_TIMEOUT_MS, 30000, 1000, 30000"
  })
  void aConsumersTimeoutsFitTheOperators(String name, String value, String beat, String session) {
    Map<String, Object> consumer = given(Map.of(name, value)).consumer(CONSUMER);

    assertThat(consumer.get("heartbeat.interval.ms")).hasToString(beat);
    assertThat(consumer.get("session.timeout.ms")).hasToString(session);
  }

  @ParameterizedTest
  @CsvSource({
    "KAFKA_REQUEST_TIMEOUT_MS, 30000, 30000, 30000",
    "KAFKA_DEFAULT_API_TIMEOUT_MS, 300, 300, 300",
    "KAFKA_CLIENT_ID, any, 5000, 5000"
  })
  void anAdminsTimeoutsFitTheOperators(String name, String value, String request, String call) {
    assertThat(given(Map.of(name, value)).admin(Duration.ofSeconds(5)))
        .containsEntry("request.timeout.ms", request)
        .containsEntry("default.api.timeout.ms", call);
  }

  @Test
  void twoValuesOfTheOperatorsAreBothKept() {
    var both = Map.of("KAFKA_REQUEST_TIMEOUT_MS", "30000", "KAFKA_DELIVERY_TIMEOUT_MS", "31000");

    assertThat(given(both).producer(PRODUCER))
        .containsEntry("request.timeout.ms", "30000")
        .containsEntry("delivery.timeout.ms", "31000");
  }

  private static ClientProperties given(Map<String, String> variables) {
    return new ClientProperties(new Environment(variables::get));
  }
}
