package dev.clew.cli.demo;

import dev.clew.broker.Loopback;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;

/** {@code clew serve} as the demo's child, so that the broker's jars stay off its class path. */
final class ServiceProcess {
  private static final int USUAL_PORT = 8080;
  private static final int PROBE_MILLIS = 2000;

  private final Process process;
  private final String url;

  ServiceProcess(Path home, String broker) throws IOException {
    int port = Loopback.preferring(USUAL_PORT);
    url = "http://" + Loopback.HOST + ":" + port;
    var serve = new ProcessBuilder(home.resolve("bin/clew").toString(), "serve").inheritIO();
    Map<String, String> environment = serve.environment();
    // Whatever is set for the user's own cluster has no place here.
    environment.keySet().removeIf(name -> name.matches("KAFKA_.*|CLEW_(.*_TOPICS?|GROUP)"));
    environment.put("KAFKA_BOOTSTRAP_SERVERS", broker);
    environment.put("QUARKUS_HTTP_HOST", Loopback.HOST);
    environment.put("QUARKUS_HTTP_PORT", Integer.toString(port));
    environment.put("QUARKUS_LOG_CONSOLE_STDERR", "true");
    environment.putIfAbsent("QUARKUS_LOG_LEVEL", "WARN");
    // A slow start on a busy machine would otherwise print stack traces of "blocked" threads.
    environment.putIfAbsent("QUARKUS_VERTX_MAX_EVENT_LOOP_EXECUTE_TIME", "1M");
    environment.putIfAbsent("CLEW_GRACE_MS", "1000");
    process = serve.start();
  }

  String url() {
    return url;
  }

  void awaitReady() throws IOException, InterruptedException {
    while (!isReady()) {
      if (!process.isAlive()) {
        throw new IOException("The service stopped before it was ready.");
      }
      Thread.sleep(100);
    }
  }

  void awaitExit() {
    process.onExit().join();
  }

  void stop() {
    process.destroy();
    awaitExit();
  }

  private boolean isReady() {
    try {
      var probe =
          (HttpURLConnection)
              URI.create(url + "/q/health/ready").toURL().openConnection(Proxy.NO_PROXY);
      probe.setReadTimeout(PROBE_MILLIS);
      return probe.getResponseCode() == HttpURLConnection.HTTP_OK;
    } catch (IOException notListeningYet) {
      return false;
    }
  }
}
