package dev.clew.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.solve.Request;
import dev.clew.solve.Submission;
import java.math.BigDecimal;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Requests as JSON. Reading never throws: a mistake becomes a rejection that names it. */
public final class RequestJson {

  /** A request's objects, arrays and strings may take this many times the limit on its text. */
  private static final long HEAP_PER_BYTE = 2;

  private final int maxBytes;

  public RequestJson(int maxBytes) {
    this.maxBytes = maxBytes;
  }

  /** The fallback is asked for an id only where the request gives none. */
  public Submission read(byte[] bytes, Supplier<String> fallbackId) {
    return read(bytes, fallbackId, 1, 1);
  }

  Submission read(byte[] bytes, Supplier<String> fallbackId, int firstLine, int firstColumn) {
    JsonDocument document = new JsonDocument(bytes, firstLine, firstColumn);
    try {
      if (bytes.length > maxBytes) {
        throw tooLarge(firstLine);
      }
      document.read(HEAP_PER_BYTE * maxBytes);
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
    return Request.read(id == null ? fallbackId.get() : id, document.fields(), document.meta());
  }

  private static @Nullable String idOf(Field id) {
    Object value = id.value();
    boolean whole =
        value instanceof Integer || (value instanceof BigDecimal big && big.scale() == 0);
    return whole || value instanceof String ? String.valueOf(value) : null;
  }

  /** The fields of a request's {@code meta}: none, unless it is an object. */
  public static Field metaOf(Submission request) {
    String text = request.meta() != null && request.meta().startsWith("{") ? request.meta() : "{}";
    JsonDocument meta = new JsonDocument(text.getBytes(UTF_8));
    try {
      meta.read(Long.MAX_VALUE);
    } catch (InvalidInput mistake) {
      String field = mistake.field() == null ? "meta" : "meta." + mistake.field();
      throw new InvalidInput(field, mistake.getMessage());
    }
    return Field.named("meta", meta.fields());
  }

  public static byte[] write(Request request) {
    JsonWriter json = new JsonWriter();
    json.name("id").text(request.id());
    for (String name : request.fields().keys()) {
      if (!name.equals("id") && !name.equals("meta")) {
        JsonTree.write(request.fields().get(name), json.name(name));
      }
    }
    if (request.meta() != null) {
      json.name("meta").raw(request.meta());
    }
    return json.toBytes();
  }
}
