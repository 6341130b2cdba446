package dev.clew.service;

import dev.clew.solve.Environment;
import dev.clew.solve.SetupException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;

/** Finds an operator's mistakes before Quarkus boots, which would bury them in stack traces. */
public final class Preflight {
  private Preflight() {}

  /**
   * Checks the settings, the HTTP port and the broker, and creates missing topics.
   *
   * @throws SetupException at the first thing that is wrong
   */
  public static void check(Function<String, @Nullable String> environment) {
    Settings settings = Settings.from(environment);
    checkPort(new Environment(environment));
    // Until Quarkus has set up logging, every level is on, and is kept to be printed at exit.
    Logger clients = Logger.getLogger("org.apache.kafka");
    clients.setLevel(Level.OFF);
    try (var topics = new Topics(settings)) {
      Channels.checkClients(settings.kafka());
      topics.ensure();
    } catch (KafkaException e) {
      throw new SetupException(settings.kafka().explain(e));
    } finally {
      clients.setLevel(null);
    }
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
