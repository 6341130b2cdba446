package dev.clew.kafka;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.kafka.common.config.SaslConfigs;

/**
 * Kafka's OAuth login uses only the URLs and files that two system properties list. That protects
 * hosts, such as Kafka Connect, whose client properties come from strangers. Ours come from whoever
 * starts the process, so exactly those named there are listed, unless the operator gave a list.
 */
final class OAuthAllowList {
  private OAuthAllowList() {}

  static void admit(Map<String, Object> properties) {
    list("urls", properties, SaslConfigs.SASL_OAUTHBEARER_TOKEN_ENDPOINT_URL);
    list(
        "files",
        properties,
        SaslConfigs.SASL_OAUTHBEARER_ASSERTION_FILE,
        SaslConfigs.SASL_OAUTHBEARER_ASSERTION_PRIVATE_KEY_FILE,
        SaslConfigs.SASL_OAUTHBEARER_ASSERTION_TEMPLATE_FILE);
  }

  private static void list(String kind, Map<String, Object> properties, String... names) {
    String allowed =
        Stream.of(names)
            .map(properties::get)
            .filter(Objects::nonNull)
            .map(value -> value.toString().strip())
            .collect(joining(","));
    if (!allowed.isEmpty()) {
      System.getProperties()
          .putIfAbsent("org.apache.kafka.sasl.oauthbearer.allowed." + kind, allowed);
    }
  }
}
