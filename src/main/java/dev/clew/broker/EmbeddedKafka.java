package dev.clew.broker;

import static dev.clew.broker.Loopback.HOST;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;

/**
 * One KRaft node, broker and controller, on 127.0.0.1. Limits that clients meet, such as the
 * largest record, are Kafka's defaults.
 *
 * <p>Clients connect to the listener {@code CLIENT}. The node talks to itself over {@code INTERNAL}
 * and {@code CONTROLLER}, so that {@code CLIENT} alone can be secured.
 */
public final class EmbeddedKafka implements AutoCloseable {
  private static final int NODE_ID = 1;

  private final KafkaRaftServer server;
  private final String address;
  private final @Nullable Path temporaryData;

  private EmbeddedKafka(KafkaRaftServer server, String address, @Nullable Path temporaryData) {
    this.server = server;
    this.address = address;
    this.temporaryData = temporaryData;
  }

  /**
   * Starts a broker, and returns once it takes requests.
   *
   * @param port where clients connect; 0 for any free port
   * @param data where topics are kept; null for a temporary folder that {@link #close} deletes
   * @param overrides broker properties, which win over ours
   */
  public static EmbeddedKafka start(int port, @Nullable Path data, Map<String, String> overrides)
      throws IOException {
    if (port != 0 && !Loopback.isFree(port)) {
      throw new IOException(
          "Cannot listen on %s:%d: the port is taken or not allowed. Choose another with --port."
              .formatted(HOST, port));
    }
    String address = HOST + ":" + (port == 0 ? Loopback.freePort() : port);
    Path folder = data == null ? Files.createTempDirectory("clew-broker-") : data.toAbsolutePath();
    Path temporary = data == null ? folder : null;
    try {
      Map<String, String> properties = properties(address, folder);
      properties.putAll(overrides);
      KafkaConfig config = new KafkaConfig(properties, false);
      DataFolder.prepare(folder, NODE_ID, "CONTROLLER");
      KafkaRaftServer server = new KafkaRaftServer(config, Time.SYSTEM);
      server.startup();
      return new EmbeddedKafka(server, address, temporary);
    } catch (IOException | RuntimeException e) {
      delete(temporary);
      throw e;
    }
  }

  /** The value for a client's {@code bootstrap.servers}. */
  public String address() {
    return address;
  }

  public void awaitClose() {
    server.awaitShutdown();
  }

  @Override
  public void close() {
    server.shutdown();
    server.awaitShutdown();
    delete(temporaryData);
  }

  private static Map<String, String> properties(String address, Path data) {
    String controller = HOST + ":" + Loopback.freePort();
    Map<String, String> p = new HashMap<>();
    p.put("process.roles", "broker,controller");
    p.put("node.id", Integer.toString(NODE_ID));
    p.put("log.dirs", data.toString());
    p.put(
        "listeners",
        "CLIENT://%s,INTERNAL://%s:0,CONTROLLER://%s".formatted(address, HOST, controller));
    p.put(
        "listener.security.protocol.map",
        "CLIENT:PLAINTEXT,INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT");
    p.put("inter.broker.listener.name", "INTERNAL");
    p.put("controller.listener.names", "CONTROLLER");
    p.put("controller.quorum.voters", NODE_ID + "@" + controller);

    // One node holds the only copy of everything.
    p.put("offsets.topic.replication.factor", "1");
    p.put("transaction.state.log.replication.factor", "1");
    p.put("transaction.state.log.min.isr", "1");

    // It has no peers to wait for, so it can start, restart and stop sooner, and be small.
    p.put("offsets.topic.num.partitions", "1");
    p.put("transaction.state.log.num.partitions", "1");
    p.put("group.initial.rebalance.delay.ms", "0");
    p.put("controlled.shutdown.enable", "false");
    p.put("broker.heartbeat.interval.ms", "500");
    p.put("broker.session.timeout.ms", "5000");
    p.put("log.cleaner.dedupe.buffer.size", Integer.toString(8 << 20));
    return p;
  }

  private static void delete(@Nullable Path folder) {
    try {
      if (folder != null) {
        Utils.delete(folder.toFile());
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot delete " + folder + ".", e);
    }
  }
}
