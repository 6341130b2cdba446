package dev.clew.solve;

import dev.clew.puzzle.Field;
import dev.clew.search.Algorithm;
import dev.clew.search.Search;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A request whose puzzle is not yet checked: that is its kind's work, and part of solving it.
 *
 * @param algorithm null for {@code auto}
 * @param timeoutMs null for the solver's default
 * @param maxMoves {@link Search#ANY_LENGTH} for no limit
 */
public record Request(
    String id,
    Field puzzle,
    @Nullable Algorithm algorithm,
    @Nullable Integer timeoutMs,
    int maxMoves,
    @Nullable List<String> played,
    @Nullable Instant expiresAt,
    @Nullable String meta)
    implements Submission {

  public static final String AUTO = "auto";

  /** A request with every option at its default. */
  public static Request of(String id, Map<String, ?> puzzle) {
    return new Request(
        id, Field.named("puzzle", puzzle), null, null, Search.ANY_LENGTH, null, null, null);
  }

  public Request withAlgorithm(@Nullable Algorithm other) {
    return new Request(id, puzzle, other, timeoutMs, maxMoves, played, expiresAt, meta);
  }

  public Request withTimeoutMs(int other) {
    return new Request(id, puzzle, algorithm, other, maxMoves, played, expiresAt, meta);
  }

  public Request withMaxMoves(int other) {
    return new Request(id, puzzle, algorithm, timeoutMs, other, played, expiresAt, meta);
  }

  public Request withMeta(String json) {
    return new Request(id, puzzle, algorithm, timeoutMs, maxMoves, played, expiresAt, json);
  }

  public String algorithmName() {
    return algorithm == null ? AUTO : algorithm.label();
  }
}
