package dev.clew.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.search.Algorithm;
import dev.clew.search.Search;
import dev.clew.solve.Request;
import dev.clew.solve.Submission;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Requests as JSON. Reading never throws: a mistake becomes a rejection that names it. */
public final class RequestJson {
  static final List<String> FIELDS =
      List.of("id", "puzzle", "algorithm", "timeoutMs", "maxMoves", "played", "expiresAt", "meta");

  /** About what a string or an array takes in the heap, over the bytes that it took as text. */
  private static final int BYTES_PER_VALUE = 32;

  private final int maxBytes;

  public RequestJson(int maxBytes) {
    this.maxBytes = maxBytes;
  }

  /** The fallback is asked for an id only where the request gives none. */
  public Submission read(byte[] bytes, Supplier<String> fallbackId) {
    return read(bytes, fallbackId, 1, 1);
  }

  Submission read(byte[] bytes, Supplier<String> fallbackId, int firstLine, int firstColumn) {
    JsonDocument document = new JsonDocument(firstLine, firstColumn);
    try {
      if (bytes.length > maxBytes) {
        throw tooLarge(firstLine);
      }
      document.read(bytes, maxBytes / BYTES_PER_VALUE);
      document.allowOnly(FIELDS);
      return requestOf(document, fallbackId);
    } catch (InvalidInput mistake) {
      String id = idOf(document.get("id"));
      return new Submission.Rejected(id == null ? fallbackId.get() : id, document.meta(), mistake);
    }
  }

  public int maxBytes() {
    return maxBytes;
  }

  InvalidInput tooLarge(int line) {
    return new InvalidInput(
        null, "line " + line + ": the request is larger than the limit of " + maxBytes + " bytes");
  }

  private static Request requestOf(JsonDocument document, Supplier<String> fallbackId) {
    String id = idOf(document.get("id"));
    if (id == null && document.get("id").isPresent()) {
      throw document.get("id").expected("a string or a whole number");
    }
    Field timeoutMs = document.get("timeoutMs");
    Field maxMoves = document.get("maxMoves");
    Field played = document.get("played");
    return new Request(
        id == null ? fallbackId.get() : id,
        document.get("puzzle"),
        algorithmOf(document.get("algorithm")),
        timeoutMs.isPresent() ? Integer.valueOf(timeoutMs.asInt(1, Integer.MAX_VALUE)) : null,
        maxMoves.isPresent() ? maxMoves.asInt(0, Integer.MAX_VALUE) : Search.ANY_LENGTH,
        played.isPresent() ? played.items().stream().map(Field::asName).toList() : null,
        instantOf(document.get("expiresAt")),
        document.meta());
  }

  private static @Nullable String idOf(Field id) {
    Object value = id.value();
    boolean whole =
        value instanceof Integer || (value instanceof BigDecimal big && big.scale() == 0);
    return whole || value instanceof String ? String.valueOf(value) : null;
  }

  /** Null for {@code auto}. */
  public static @Nullable Algorithm algorithmOf(Field field) {
    if (!field.isPresent()) {
      return null;
    }
    List<String> names = new ArrayList<>(List.of(Request.AUTO));
    Algorithm.ALL.forEach(algorithm -> names.add(algorithm.label()));
    int place = names.indexOf(field.asOneOf(names, name -> name));
    return place == 0 ? null : Algorithm.ALL.get(place - 1);
  }

  private static @Nullable Instant instantOf(Field field) {
    try {
      return field.isPresent() ? OffsetDateTime.parse(field.asString()).toInstant() : null;
    } catch (DateTimeParseException unreadable) {
      throw field.expected("an ISO-8601 instant with its zone, such as 2030-01-31T12:00:00Z");
    }
  }

  /** The {@code par} that a level records in its {@code meta}, which may be absent. */
  public static Field recordedPar(Submission level) {
    JsonDocument meta = new JsonDocument(1, 1);
    if (level.meta() != null && level.meta().startsWith("{")) {
      meta.read(level.meta().getBytes(UTF_8), Integer.MAX_VALUE);
    }
    return Field.named("meta.par", meta.get("par").value());
  }

  public static byte[] write(Request request) {
    return Json.object(
        json -> {
          json.writeStringField("id", request.id());
          json.writeFieldName("puzzle");
          JsonTree.write(request.puzzle(), json);
          if (request.algorithm() != null) {
            json.writeStringField("algorithm", request.algorithmName());
          }
          if (request.timeoutMs() != null) {
            json.writeNumberField("timeoutMs", request.timeoutMs());
          }
          if (request.maxMoves() != Search.ANY_LENGTH) {
            json.writeNumberField("maxMoves", request.maxMoves());
          }
          if (request.played() != null) {
            json.writeFieldName("played");
            JsonTree.write(Field.named("played", request.played()), json);
          }
          if (request.expiresAt() != null) {
            json.writeStringField("expiresAt", request.expiresAt().toString());
          }
          if (request.meta() != null) {
            json.writeFieldName("meta");
            json.writeRawValue(request.meta());
          }
        });
  }
}
