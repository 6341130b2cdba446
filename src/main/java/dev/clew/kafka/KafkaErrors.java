package dev.clew.kafka;

import java.util.Objects;
import javax.security.auth.login.LoginException;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.TimeoutException;

/** Turns the exceptions of Kafka's clients into a line that says what to change. */
final class KafkaErrors {
  static final String PLUGIN_ADVICE = "Put its jar in the folder that CLEW_PLUGIN_DIR names.";

  private KafkaErrors() {}

  static String explain(Throwable failure, String servers) {
    Throwable cause = failure;
    while (cause.getCause() != null && !(cause instanceof AuthenticationException)) {
      cause = cause.getCause();
    }
    String detail = Objects.requireNonNullElse(cause.getMessage(), "no reason given");
    if (cause instanceof TimeoutException) {
      return ("No answer from Kafka at %s. Check that it runs, and check KAFKA_BOOTSTRAP_SERVERS"
              + " and KAFKA_SECURITY_PROTOCOL.")
          .formatted(servers);
    }
    if (cause instanceof AuthenticationException) {
      return "Kafka at %s refused the login: %s".formatted(servers, detail);
    }
    if (cause instanceof ConfigException && detail.contains("bootstrap.servers")) {
      String cure =
          detail.startsWith("Invalid")
              ? "Give a host and a port, as in localhost:9092"
              : "No such host is known";
      return "KAFKA_BOOTSTRAP_SERVERS is %s. %s.".formatted(servers, cure);
    }
    if (isFromLoginParser(cause)) {
      // The parser's own messages quote the text that it stopped at, which may be the password.
      return "KAFKA_SASL_JAAS_CONFIG is missing or malformed. It takes the form: LoginModule"
          + " required username=\"...\" password=\"...\";";
    }
    if (detail.startsWith("No LoginModule found")) {
      return "%s, which KAFKA_SASL_JAAS_CONFIG names. %s".formatted(detail, PLUGIN_ADVICE);
    }
    if (cause instanceof LoginException) {
      // JAAS makes its message of a whole stack trace. The first line ends with the reason.
      String reason =
          detail.lines().findFirst().orElse("").replaceAll("^([\\w.]+Exception: )*", "");
      return "The login to Kafka failed. Check the KAFKA_SASL_ settings: " + reason;
    }
    return "Cannot use Kafka at %s: %s".formatted(servers, detail);
  }

  private static boolean isFromLoginParser(Throwable cause) {
    for (StackTraceElement frame : cause.getStackTrace()) {
      if (frame.getClassName().startsWith("org.apache.kafka.common.security.Jaas")) {
        return true;
      }
    }
    return false;
  }
}
