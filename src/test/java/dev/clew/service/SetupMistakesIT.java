package dev.clew.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.broker.Loopback;
import dev.clew.testing.Product;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An operator's mistake ends {@code clew serve} with one plain line. */
class SetupMistakesIT {
  @ParameterizedTest
  @CsvSource({
    "KAFKA_BOOTSTRAP_SERVERS, '', KAFKA_BOOTSTRAP_SERVERS is not set",
    "KAFKA_BOOTSTRAP_SERVERS, 127.0.0.1, Give a host and a port",
    "CLEW_CONNECT_TIMEOUT_MS, 500, No answer from Kafka at 127.0.0.1:",
    "CLEW_WORKERS, many, CLEW_WORKERS is \"many\"",
    "CLEW_MAX_TIMEOUT_MS, 1m, CLEW_MAX_TIMEOUT_MS",
    "KAFKA_SECURITY_PROTOCOL, TLS, KAFKA_SECURITY_PROTOCOL is wrong",
    "KAFKA_SECURITY_PROTOCOL, SASL_PLAINTEXT, KAFKA_SASL_JAAS_CONFIG is missing",
    "KAFKA_DELIVERY_TIMEOUT_MS, 1, delivery.timeout.ms should be",
    "KAFKA_GROUP_ID, mine, named after CLEW_GROUP",
    "CLEW_PLUGIN_DIR, no-such-folder, CLEW_PLUGIN_DIR is no-such-folder"
  })
  void aWrongSetting(String name, String value, String message) {
    assertThat(refusal(withNoBroker(name, value))).contains(message);
  }

  @Test
  void aTakenPort() throws IOException {
    try (var taken = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
      String port = Integer.toString(taken.getLocalPort());

      assertThat(refusal(withNoBroker("QUARKUS_HTTP_PORT", port)))
          .contains(port, "QUARKUS_HTTP_PORT");
    }
  }

  /** Runs the service, and returns the one line that it must end with. */
  static String refusal(Map<String, String> settings) {
    Map<String, String> environment = new HashMap<>(settings);
    environment.putIfAbsent("QUARKUS_HTTP_PORT", "0");
    Product.Run run = Product.run(environment, "", "serve");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).hasLineCount(1).startsWith("clew: ").doesNotContain("Exception", "java.");
    return run.err();
  }

  private static Map<String, String> withNoBroker(String name, String value) {
    Map<String, String> environment = new HashMap<>();
    environment.put("KAFKA_BOOTSTRAP_SERVERS", Loopback.HOST + ":" + Loopback.freePort());
    environment.put("CLEW_JAVA_OPTS", "-XX:TieredStopAtLevel=1");
    environment.put(name, value);
    return environment;
  }
}
