package dev.clew.solve;

import dev.clew.puzzle.Field;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.task.Solve;
import dev.clew.solve.task.Task;
import dev.clew.solve.task.Tasks;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A request whose puzzle is not yet checked: that is its kind's work, and part of solving it.
 *
 * @param fields as the user gave them, in the plain form that a {@link Field} holds
 * @param timeoutMs null for the solver's default
 */
public record Request(
    String id,
    Field fields,
    Task task,
    @Nullable Integer timeoutMs,
    @Nullable Instant expiresAt,
    @Nullable String meta)
    implements Submission {

  /**
   * Checks a request's fields, except its puzzle. Any {@code id} and {@code meta} among them are
   * ignored.
   *
   * @param meta as JSON text
   * @throws InvalidInput at a mistake
   */
  public static Request read(String id, Map<String, ?> values, @Nullable String meta) {
    Field fields = Field.root(values);
    Field timeout = fields.get("timeoutMs");
    return new Request(
        id,
        fields,
        Tasks.read(fields),
        timeout.isPresent() ? Integer.valueOf(timeout.asInt(1, Integer.MAX_VALUE)) : null,
        instantOf(fields.get("expiresAt")),
        meta);
  }

  /** A request to solve a puzzle, with every option at its default. */
  public static Request of(String id, Map<String, ?> puzzle) {
    return read(id, Map.of("puzzle", puzzle), null);
  }

  private static @Nullable Instant instantOf(Field field) {
    try {
      return field.isPresent() ? OffsetDateTime.parse(field.asString()).toInstant() : null;
    } catch (DateTimeParseException unreadable) {
      throw field.expected("an ISO-8601 instant with its zone, such as 2030-01-31T12:00:00Z");
    }
  }

  public Field puzzle() {
    return fields.get("puzzle");
  }

  /**
   * The same request with one field set, or removed by null.
   *
   * @throws InvalidInput if the field does not go with the others
   */
  public Request with(String name, @Nullable Object value) {
    return read(id, fields.with(name, value), meta);
  }

  /** Null for {@code auto}. */
  public @Nullable Algorithm algorithm() {
    return Solve.algorithmOf(fields.get("algorithm"));
  }

  public String algorithmName() {
    Algorithm algorithm = algorithm();
    return algorithm == null ? Solve.AUTO : algorithm.label();
  }

  public Request withAlgorithm(@Nullable Algorithm other) {
    return with("algorithm", other == null ? null : other.label());
  }

  public Request withTimeoutMs(int other) {
    return with("timeoutMs", other);
  }

  public Request withMaxMoves(int other) {
    return with("maxMoves", other);
  }

  public Request withMeta(String json) {
    return new Request(id, fields, task, timeoutMs, expiresAt, json);
  }
}
