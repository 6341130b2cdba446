package dev.clew.testing;

import dev.clew.broker.EmbeddedKafka;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.testcontainers.kafka.KafkaContainer;

/**
 * The broker that tests share, each under topic names of its own. It is embedded, or with {@code
 * -Dkafka=container} a Testcontainers one. It starts on first use and ends with the JVM.
 */
public final class TestKafka {
  private static final String ADDRESS =
      switch (System.getProperty("kafka", "embedded")) {
        case "embedded" -> embedded();
        case "container" -> container();
        default -> throw new IllegalArgumentException("-Dkafka must be embedded or container.");
      };

  private TestKafka() {}

  /** The value for {@code bootstrap.servers}. */
  public static String address() {
    return ADDRESS;
  }

  private static String embedded() {
    try {
      EmbeddedKafka kafka = EmbeddedKafka.start(0, null, Map.of());
      Runtime.getRuntime().addShutdownHook(new Thread(kafka::close));
      return kafka.address();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String container() {
    KafkaContainer kafka = new KafkaContainer("apache/kafka:4.2.0");
    kafka.start();
    return kafka.getBootstrapServers();
  }
}
