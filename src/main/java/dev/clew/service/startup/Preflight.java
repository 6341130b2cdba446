package dev.clew.service.startup;

import dev.clew.kafka.KafkaSettings;
import dev.clew.service.Settings;
import dev.clew.solve.Environment;
import dev.clew.solve.SetupException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** Finds an operator's mistakes before Quarkus boots and buries them in stack traces. */
public final class Preflight {
  private Preflight() {}

  /**
   * Checks the settings, the HTTP port and the broker, and creates missing topics.
   *
   * @throws SetupException at the first thing that is wrong
   */
  public static void check() {
    KafkaSettings kafka = Settings.ofProcess().kafka();
    checkPort(new Environment(System::getenv));
    // Until Quarkus has set up logging, every level is on, and is kept to be printed at exit.
    Logger clients = Logger.getLogger("org.apache.kafka");
    clients.setLevel(Level.OFF);
    try (var topics = new TopicSetup(kafka)) {
      checkClients(kafka);
      topics.ensure();
    } catch (KafkaException e) {
      throw new SetupException(kafka.explain(e));
    } finally {
      clients.setLevel(null);
    }
  }

  /** Fails as the service's own clients would, if the operator's properties do not go together. */
  private static void checkClients(KafkaSettings kafka) {
    var out = new ByteArraySerializer();
    new KafkaProducer<>(kafka.producer(Map.of()), out, out).close(Duration.ZERO);
    var in = new ByteArrayDeserializer();
    var inGroup = Map.of("group.id", kafka.group(), "enable.auto.commit", "false");
    new KafkaConsumer<>(kafka.consumer(inGroup), in, in).close(CloseOptions.timeout(Duration.ZERO));
  }

  private static void checkPort(Environment source) {
    String host = source.text("QUARKUS_HTTP_HOST", "127.0.0.1");
    int port = source.number("QUARKUS_HTTP_PORT", 8080, 0, 65_535);
    try {
      new ServerSocket(port, 1, InetAddress.getByName(host)).close();
    } catch (IOException e) {
      throw new SetupException(
          "Cannot serve metrics and probes on %s:%s (%s). Set QUARKUS_HTTP_PORT or QUARKUS_HTTP_HOST."
              .formatted(host, port, e.getMessage()));
    }
  }
}
