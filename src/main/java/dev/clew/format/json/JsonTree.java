package dev.clew.format.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * JSON values to and from the plain form that a {@link Field} holds. Data binding would make an
 * object of each of a grid's sixteen million cells, and take a fifth of a second to start.
 */
final class JsonTree {
  private final JsonParser parser;
  private final int maxValues;
  private final @Nullable PlainRows grid;
  private int values;
  private @Nullable InvalidInput repeated;

  /** Cells in a row of only numbers or only booleans do not count toward the limit on values. */
  JsonTree(JsonParser parser, int maxValues, @Nullable PlainRows grid) {
    this.grid = grid;
    this.parser = parser;
    this.maxValues = maxValues;
  }

  /** Reads the value that begins at the parser's token. */
  @Nullable Object read() throws IOException {
    countValues(1);
    return switch (parser.currentToken()) {
      case START_OBJECT -> readObject();
      case START_ARRAY -> readArray();
      case VALUE_STRING -> parser.getText();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> readNumber();
      default -> null;
    };
  }

  /** Adds the parser's current field. A repeat is held back, so that the rest is still read. */
  void put(Map<String, @Nullable Object> object, String name, @Nullable Object value) {
    int before = object.size();
    object.putIfAbsent(name, value);
    if (object.size() == before && repeated == null) {
      repeated = new InvalidInput(path(parser.getParsingContext()), "is given twice; keep one");
    }
  }

  void refuseRepeats() {
    if (repeated != null) {
      throw repeated;
    }
  }

  private Map<String, @Nullable Object> readObject() throws IOException {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      countValues(2);
      parser.nextToken();
      put(object, name, read());
    }
    return object;
  }

  private Object readArray() throws IOException {
    List<String> rows =
        grid == null ? null : grid.takeAt(parser.currentTokenLocation().getCharOffset());
    if (rows != null) {
      parser.skipChildren();
      return rows;
    }
    List<@Nullable Object> items = new ArrayList<>();
    boolean flags = parser.nextToken().isBoolean();
    if (isCell(flags)) {
      int[] cells = readCells(flags);
      if (parser.hasToken(JsonToken.END_ARRAY)) {
        return flags ? toBooleans(cells) : cells;
      }
      countValues(cells.length);
      for (int cell : cells) {
        items.add(flags ? (Object) (cell != 0) : (Object) cell);
      }
    }
    for (; !parser.hasToken(JsonToken.END_ARRAY); parser.nextToken()) {
      items.add(read());
    }
    return items;
  }

  private boolean isCell(boolean flags) throws IOException {
    return flags
        ? parser.currentToken().isBoolean()
        : parser.hasToken(JsonToken.VALUE_NUMBER_INT)
            && parser.getNumberType() == JsonParser.NumberType.INT;
  }

  private int[] readCells(boolean flags) throws IOException {
    int[] cells = new int[8];
    int count = 0;
    for (; isCell(flags); parser.nextToken()) {
      if (count == cells.length) {
        // No row is this long, and the limit on values keeps a list that is from filling the heap.
        countValues(count < 8192 ? 0 : count / 4);
        cells = Arrays.copyOf(cells, 2 * count);
      }
      cells[count++] = parser.getValueAsInt();
    }
    return count == cells.length ? cells : Arrays.copyOf(cells, count);
  }

  private static boolean[] toBooleans(int[] cells) {
    boolean[] flags = new boolean[cells.length];
    for (int at = 0; at < cells.length; at++) {
      flags[at] = cells[at] != 0;
    }
    return flags;
  }

  /** Some languages write every number with a point, so 2.0 is as whole as 2. */
  private Object readNumber() throws IOException {
    if (isCell(false)) {
      return parser.getIntValue();
    }
    BigDecimal number = parser.getDecimalValue();
    int whole = (int) number.doubleValue();
    return number.compareTo(BigDecimal.valueOf(whole)) == 0 ? (Object) whole : number;
  }

  private void countValues(int more) {
    values += more;
    if (values > maxValues) {
      throw new InvalidInput(
          path(parser.getParsingContext()),
          "the request holds more than the limit of " + maxValues + " strings, arrays and objects");
    }
  }

  private static String path(JsonStreamContext context) {
    if (context.inRoot()) {
      return "";
    }
    String outer = path(context.getParent());
    if (context.inArray()) {
      return outer + "[" + context.getCurrentIndex() + "]";
    }
    String name = context.getCurrentName();
    return name == null ? outer : outer + (outer.isEmpty() ? "" : ".") + UserText.shorten(name);
  }

  static void write(Field field, JsonGenerator json) throws IOException {
    if (field.value() instanceof Map<?, ?>) {
      json.writeStartObject();
      for (String key : field.keys()) {
        json.writeFieldName(key);
        write(field.get(key), json);
      }
      json.writeEndObject();
    } else if (field.isList()) {
      json.writeStartArray();
      for (Field item : field.items()) {
        write(item, json);
      }
      json.writeEndArray();
    } else {
      json.writeObject(field.value());
    }
  }
}
