package dev.clew.format.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.clew.format.Utf8;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a request or a result. What was read before a mistake is kept, so that the refusal
 * can still carry the sender's {@code id} and {@code meta}.
 */
final class JsonDocument {
  private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
  private final int firstLine;
  private final int firstColumn;

  /** The line and column, from 1, are where the document begins in its file. */
  JsonDocument(int firstLine, int firstColumn) {
    this.firstLine = firstLine;
    this.firstColumn = firstColumn;
  }

  void read(byte[] bytes, int maxValues) {
    PlainRows grid = PlainRows.in(bytes);
    if (grid == null || !readsAround(grid, maxValues)) {
      fields.clear();
      parse(bytes, maxValues, null);
    }
  }

  /** A mistake is left for the whole text to show, in which its line and column are right. */
  private boolean readsAround(PlainRows grid, int maxValues) {
    try {
      parse(grid.rest(), maxValues, grid);
      return grid.isTaken();
    } catch (InvalidInput mistake) {
      return false;
    }
  }

  private void parse(byte[] bytes, int maxValues, @Nullable PlainRows grid) {
    CharBuffer text = Utf8.decode(bytes, firstLine);
    try (JsonParser parser =
        Json.FACTORY.createParser(text.array(), text.position(), text.remaining())) {
      try {
        readObject(parser, text, new JsonTree(parser, maxValues, grid));
      } catch (JsonProcessingException broken) {
        JsonLocation place = broken.getLocation();
        throw refusal(place == null ? parser.currentLocation() : place, causeOf(broken));
      } catch (NumberFormatException | ArithmeticException huge) {
        throw refusal(parser.currentTokenLocation(), "this number is too large");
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

  private void readObject(JsonParser parser, CharBuffer text, JsonTree tree) throws IOException {
    if (parser.nextToken() == null) {
      throw new InvalidInput(null, "the request is empty; it must be a JSON object");
    }
    if (!parser.isExpectedStartObjectToken()) {
      throw refusal(parser.currentTokenLocation(), "a request must be a JSON object, in { and }");
    }
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      parser.nextToken();
      tree.put(fields, name, name.equals("meta") ? verbatim(parser, text) : tree.read());
    }
    JsonLocation end = parser.currentLocation();
    if (!text.subSequence((int) end.getCharOffset(), text.length()).toString().isBlank()) {
      throw refusal(end, "text follows the request; put each request on a line of its own");
    }
    tree.refuseRepeats();
  }

  private static @Nullable String verbatim(JsonParser parser, CharBuffer text) throws IOException {
    if (!parser.currentToken().isStructStart() && !parser.hasToken(JsonToken.VALUE_STRING)) {
      return parser.hasToken(JsonToken.VALUE_NULL) ? null : parser.getText();
    }
    int from = (int) parser.currentTokenLocation().getCharOffset();
    parser.skipChildren().finishToken();
    int to = (int) parser.currentLocation().getCharOffset();
    // JSON allows a line break or a tab only between tokens, where a space does as well.
    return text.subSequence(from, to)
        .toString()
        .replace('\n', ' ')
        .replace('\r', ' ')
        .replace('\t', ' ');
  }

  private InvalidInput refusal(JsonLocation place, String cause) {
    int line = firstLine + place.getLineNr() - 1;
    int column = place.getColumnNr() + (line == firstLine ? firstColumn - 1 : 0);
    return new InvalidInput(null, "line " + line + ", column " + column + ": " + cause);
  }

  /** Jackson's words, up to where they turn to its own classes and options. */
  private static String causeOf(JsonProcessingException broken) {
    String message = broken.getOriginalMessage();
    if (message.startsWith("Unexpected end-of-input")) {
      return "broken JSON: it ends before every quote and bracket is closed";
    }
    if (broken instanceof StreamConstraintsException) {
      return message.contains("nesting")
          ? "nested deeper than the limit of " + Json.MAX_DEPTH + " levels"
          : message.replaceFirst(", from `.*", ")");
    }
    String cause = message.replaceFirst("(?s)(: enable `| \\((for|not recognized|consider)).*", "");
    return "broken JSON: " + UserText.visible(cause);
  }
}
