package dev.clew.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.clew.service.Settings;
import dev.clew.solve.SetupException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KafkaSettingsTest {
  private final Map<String, String> environment =
      new HashMap<>(Map.of("KAFKA_BOOTSTRAP_SERVERS", "127.0.0.1:1"));

  @Test
  void eachClientGetsThePropertiesThatItKnowsAndNoOthers() {
    environment.put("KAFKA_SSL_KEY_PASSWORD", " 007");
    environment.put("KAFKA_LINGER_MS", "7");
    environment.put("KAFKA_PORT", "tcp://127.0.0.1:9092");
    environment.put("KAFKA_SERVICE_HOST", "127.0.0.1");
    environment.put("KAFKA_SASL_MECHANISM", "");
    environment.put("KAFKA_ACKS", "ALL");
    environment.put("KAFKA_ENABLE_AUTO_COMMIT", "false");
    KafkaSettings kafka = KafkaSettings.from(environment::get);

    Map<String, Object> shared =
        Map.of("bootstrap.servers", "127.0.0.1:1", "ssl.key.password", " 007");
    assertThat(kafka.consumer(Map.of())).isEqualTo(shared);
    assertThat(kafka.producer(Map.of()))
        .hasSize(3)
        .containsAllEntriesOf(shared)
        .containsEntry("linger.ms", "7");
  }

  @ParameterizedTest
  @CsvSource({
    "'', puzzle-results, true",
    "'', puzzle-results.eu, true",
    "'', puzzle-requests-replies, true",
    "'', puzzle-requests-replies-2, false",
    "'', my-puzzle-results, false",
    "'a.b, game-*-out', game-7-out, true",
    "'a.b, game-*-out', a-b, false",
    "*, anything, true",
    "*, puzzle-requests, false",
    "*, puzzle-requests-slow, false",
    "*, puzzle-requests-short, false",
    "*, puzzle-requests-cancel, false",
    "*, __consumer_offsets, false",
    "*, .., false"
  })
  void repliesGoOnlyToAllowedTopics(String list, String topic, boolean allowed) {
    environment.put("CLEW_REPLY_TOPICS", list);

    assertThat(Settings.from(environment::get).mayReplyTo(topic)).isEqualTo(allowed);
  }

  @ParameterizedTest
  @CsvSource({
    "CLEW_RESULT_TOPIC, puzzle-requests",
    "CLEW_RESULT_TOPIC, puzzle-requests-slow",
    "CLEW_RESULT_TOPIC, puzzle-requests-cancel",
    "KAFKA_GROUP_ID, mine",
    "KAFKA_AUTO_OFFSET_RESET, latest",
    "KAFKA_GROUP_PROTOCOL, consumer",
    "KAFKA_ACKS, 1",
    "CLEW_REQUEST_TOPIC, my requests",
    "CLEW_REPLY_TOPICS, (a|b)",
    "CLEW_REPLY_TOPICS, replies-a replies-b",
    "CLEW_WORKERS, 0",
    "CLEW_GRACE_MS, 15s",
    "CLEW_PARTITIONS, 99999999999999999999"
  })
  void aWrongSettingIsNamed(String name, String value) {
    environment.put(name, value);

    assertThatThrownBy(() -> Settings.from(environment::get))
        .isInstanceOf(SetupException.class)
        .hasMessageContainingAll(name, value);
  }
}
