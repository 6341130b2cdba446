package dev.clew.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.clew.format.Utf8;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a request or a result. What was read before a mistake is kept, so that the refusal
 * can still carry the sender's {@code id} and {@code meta}.
 */
final class JsonDocument {
  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

  private final byte[] bytes;
  private final int start;
  private final int firstLine;
  private final int firstColumn;
  private Map<String, @Nullable Object> fields = new SmallMap();

  JsonDocument(byte[] bytes) {
    this(bytes, 1, 1);
  }

  /** The line and column, from 1, are where the document begins in its file. */
  JsonDocument(byte[] bytes, int firstLine, int firstColumn) {
    int mark = BYTE_ORDER_MARK.length;
    boolean marked =
        bytes.length >= mark && Arrays.equals(bytes, 0, mark, BYTE_ORDER_MARK, 0, mark);
    this.bytes = bytes;
    this.start = marked ? mark : 0;
    this.firstLine = firstLine;
    this.firstColumn = firstColumn;
  }

  /** Throws {@link InvalidInput} at a mistake. */
  void read(long maxHeapBytes) {
    try (PlainTextParser parser = Json.parser(bytes, start)) {
      try {
        readObject(parser, new JsonTree(parser, maxHeapBytes));
      } catch (StreamConstraintsException tooLarge) {
        boolean deep = parser.getParsingContext().getNestingDepth() > Json.MAX_DEPTH;
        throw refusal(
            parser.currentLocation(),
            deep
                ? "nested deeper than the limit of " + Json.MAX_DEPTH + " levels"
                : "a number or a field's name is too long");
      } catch (JsonProcessingException broken) {
        JsonLocation place = broken.getLocation();
        int at = offsetOf(place);
        while (at > start && at < bytes.length && continuesCharacter(at)) {
          at--;
        }
        throw refusal(place, "broken JSON: " + SyntaxErrors.explain(bytes, at));
      } catch (NumberFormatException | ArithmeticException huge) {
        throw refusal(parser.currentTokenLocation(), "this number is too large");
      }
      if (!parser.allPlain()) {
        requireUtf8();
      }
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  Field get(String name) {
    return Field.named(name, fields.get(name));
  }

  /** Exactly as it was written, but on one line. */
  @Nullable String meta() {
    return (String) fields.get("meta");
  }

  Map<String, @Nullable Object> fields() {
    return fields;
  }

  private void readObject(JsonParser parser, JsonTree tree) throws IOException {
    if (parser.nextToken() == null) {
      throw new InvalidInput(null, "the request is empty; it must be a JSON object");
    }
    if (!parser.isExpectedStartObjectToken()) {
      throw refusal(parser.currentTokenLocation(), "a request must be a JSON object, in { and }");
    }
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String name = parser.currentName();
      parser.nextToken();
      fields = tree.put(fields, name, name.equals("meta") ? verbatim(parser) : tree.read());
    }
    JsonLocation end = parser.currentLocation();
    for (int at = offsetOf(end); at < bytes.length; at++) {
      if (!Character.isWhitespace(bytes[at])) {
        throw refusal(end, "text follows the request; put each request on a line of its own");
      }
    }
    tree.refuseRepeats();
  }

  private @Nullable String verbatim(JsonParser parser) throws IOException {
    if (!parser.currentToken().isStructStart() && !parser.hasToken(JsonToken.VALUE_STRING)) {
      return parser.hasToken(JsonToken.VALUE_NULL) ? null : parser.getText();
    }
    int from = offsetOf(parser.currentTokenLocation());
    // Jackson passes a string's closing quote only when asked for its text.
    parser.skipChildren().getText();
    // JSON allows a line break or a tab only between tokens, where a space does as well.
    return new String(bytes, from, offsetOf(parser.currentLocation()) - from, UTF_8)
        .replace('\n', ' ')
        .replace('\r', ' ')
        .replace('\t', ' ');
  }

  /** Jackson lets some malformed sequences pass, and calls the others broken JSON. */
  private void requireUtf8() {
    Utf8.decode(bytes, firstLine);
  }

  private int offsetOf(JsonLocation place) {
    return (int) Math.max(start, Math.min(bytes.length, start + place.getByteOffset()));
  }

  private boolean continuesCharacter(int at) {
    return (bytes[at] & 0xC0) == 0x80;
  }

  /** Jackson counts columns in bytes, and an editor counts them in characters. */
  private InvalidInput refusal(JsonLocation place, String cause) {
    requireUtf8();
    int offset = offsetOf(place);
    int column = place.getLineNr() == 1 ? firstColumn : 1;
    for (int at = Math.max(start, offset - place.getColumnNr() + 1); at < offset; at++) {
      column += at + 1 < bytes.length && continuesCharacter(at + 1) ? 0 : 1;
    }
    int line = firstLine + place.getLineNr() - 1;
    return new InvalidInput(null, "line " + line + ", column " + column + ": " + cause);
  }
}
