package dev.clew.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.clew.puzzle.Field;
import java.util.List;

/** A cancel as JSON: <code>{"id": "team-a-*"}</code>. */
public final class CancelJson {
  /** Every replica remembers the id, so its length is bounded. */
  public static final int MAX_ID_LENGTH = 1024;

  private static final int MAX_HEAP_BYTES = 1 << 20;

  private CancelJson() {}

  /**
   * Returns the id.
   *
   * @throws InvalidInput if these bytes are not a cancel
   */
  public static String read(byte[] bytes) {
    var document = new JsonDocument(bytes);
    document.read(MAX_HEAP_BYTES);
    Field.root(document.fields()).allowOnly(List.of("id"));
    Field id = document.get("id");
    String text = id.value() instanceof Number ? String.valueOf(id.value()) : id.asString();
    if (text.length() > MAX_ID_LENGTH) {
      throw id.expected("at most " + MAX_ID_LENGTH + " characters");
    }
    return text;
  }

  public static byte[] write(String id) {
    String escaped = new String(JsonStringEncoder.getInstance().quoteAsString(id));
    return ("{\"id\":\"" + escaped + "\"}").getBytes(UTF_8);
  }
}
