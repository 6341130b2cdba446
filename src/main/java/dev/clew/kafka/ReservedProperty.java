package dev.clew.kafka;

import dev.clew.puzzle.UserText;
import dev.clew.solve.Environment;
import dev.clew.solve.SetupException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Client properties that the delivery guarantees rest on. The environment may repeat Clew's own
 * value. Any other stops the command with the reason, so that no setting is dropped in silence.
 */
enum ReservedProperty {
  ACKS("a result must be safe on the brokers before its request is committed", "all", "-1"),
  AUTO_OFFSET_RESET("a new group must not skip the requests that are waiting", "earliest"),
  ENABLE_AUTO_COMMIT("a request is committed only once it is answered", "false"),
  GROUP_ID("each lane has its own group, and all are named after CLEW_GROUP"),
  GROUP_PROTOCOL("the delivery guarantees are tested under the classic protocol only", "classic"),
  INTERCEPTOR_CLASSES("producers and consumers would need different classes"),
  ISOLATION_LEVEL("the requests of an aborted transaction must not be solved", "read_committed"),
  KEY_DESERIALIZER(ReservedProperty.BYTES),
  KEY_SERIALIZER(ReservedProperty.BYTES),
  TRANSACTIONAL_ID("results are written outside transactions"),
  VALUE_DESERIALIZER(ReservedProperty.BYTES),
  VALUE_SERIALIZER(ReservedProperty.BYTES);

  private static final String BYTES = "Clew reads and writes the bytes of a record itself";

  private final String why;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> allowed;

  ReservedProperty(String why, String... allowed) {
    this.why = why;
    this.allowed = List.of(allowed);
  }

  static boolean includes(String property) {
    String variable = ClientProperties.variable(property);
    return Arrays.stream(values()).anyMatch(reserved -> reserved.variable().equals(variable));
  }

  /** Throws a {@link SetupException} for the first that is set to what Clew cannot honour. */
  static void check(Environment environment, String group) {
    for (ReservedProperty reserved : values()) {
      String value = environment.text(reserved.variable(), "");
      boolean honoured =
          reserved == GROUP_ID
              ? value.equals(group)
              : reserved.allowed.contains(value.toLowerCase(Locale.ROOT));
      if (!value.isEmpty() && !honoured) {
        throw new SetupException(
            "%s is %s, which Clew cannot use: %s. Unset it%s."
                .formatted(
                    reserved.variable(),
                    UserText.quote(value),
                    reserved.why,
                    reserved.allowed.isEmpty() ? "" : ", or set it to " + reserved.allowed.get(0)));
      }
    }
  }

  private String variable() {
    return "KAFKA_" + name();
  }
}
