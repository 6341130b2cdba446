package dev.clew.cli.demo;

import dev.clew.broker.EmbeddedKafka;
import dev.clew.broker.Loopback;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The demo's broker and service. Ctrl-C may close it at any moment, so closing waits for whatever
 * is starting, and nothing starts afterwards.
 */
final class DemoStack implements AutoCloseable {
  private static final int USUAL_PORT = 9092;

  private @Nullable EmbeddedKafka kafka;
  private @Nullable ServiceProcess service;
  private boolean closed;

  /** Returns the broker's address. */
  synchronized String startKafka() throws IOException {
    requireOpen();
    // On a busy machine the controller logs its own slowness as errors, which harm no demo.
    System.getProperties()
        .putIfAbsent("org.slf4j.simpleLogger.log.org.apache.kafka.controller", "off");
    kafka = EmbeddedKafka.start(Loopback.preferring(USUAL_PORT), null, Map.of());
    return kafka.address();
  }

  synchronized ServiceProcess startService(Path home, String broker) throws IOException {
    requireOpen();
    service = new ServiceProcess(home, broker);
    return service;
  }

  /** The service goes first: it needs the broker to leave its groups. */
  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    if (service != null) {
      service.stop();
    }
    if (kafka != null) {
      kafka.close();
    }
  }

  private void requireOpen() throws IOException {
    if (closed) {
      throw new IOException("Stopped.");
    }
  }
}
