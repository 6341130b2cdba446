package dev.clew.testing;

import dev.clew.broker.Loopback;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** {@code clew broker} as a process of its own, which a test may configure, kill and restart. */
public final class BrokerProcess implements AutoCloseable {
  private final int port = Loopback.freePort();
  private final List<String> arguments = new ArrayList<>();
  private Child child;

  private BrokerProcess(Path data, Map<String, String> properties) {
    arguments.addAll(List.of("broker", "--port=" + port, "--data=" + data));
    properties.forEach((key, value) -> arguments.add("--set=" + key + "=" + value));
    child = launch();
  }

  /** Returns once the broker is ready. Clients connect to the listener named {@code CLIENT}. */
  public static BrokerProcess start(Path emptyFolder, Map<String, String> properties) {
    return new BrokerProcess(emptyFolder, properties);
  }

  public String address() {
    return Loopback.HOST + ":" + port;
  }

  public Child child() {
    return child;
  }

  public void kill() {
    child.kill();
  }

  /** Kills the broker if it runs, and starts it on the same port and data. */
  public void restart() {
    kill();
    child = launch();
  }

  @Override
  public void close() {
    kill();
  }

  private Child launch() {
    return Product.start(Map.of(), arguments.toArray(String[]::new)).awaitOutput("Kafka is ready");
  }
}
