package dev.clew.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.clew.puzzle.AsciiRows;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UnsignedInts;
import dev.clew.puzzle.UserText;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * JSON values to and from the plain form that a {@link Field} holds. Data binding would make an
 * object of each of a grid's sixteen million cells, and take a fifth of a second to start.
 */
final class JsonTree {
  // About what each takes in the heap, beside its characters or cells.
  private static final int OBJECT_BYTES = 64;
  private static final int FIELD_BYTES = 128;
  private static final int ARRAY_BYTES = 80;
  private static final int TEXT_BYTES = 48;
  private static final int INT_BYTES = 20;

  /** No row of a grid is longer. */
  private static final int UNCOUNTED_CELLS = 8192;

  /** The parser makes one string of each name, so those that every query repeats cost nothing. */
  private static final Set<String> QUERY_NAMES = Set.of("start", "goal", "goals", "row", "col");

  private final PlainTextParser parser;
  private final long maxHeapBytes;
  private long heapBytes;
  private int[] cells = {};
  private @Nullable InvalidInput repeated;

  JsonTree(PlainTextParser parser, long maxHeapBytes) {
    this.parser = parser;
    this.maxHeapBytes = maxHeapBytes;
  }

  /** Reads the value that begins at the parser's token. */
  @Nullable Object read() throws IOException {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.VALUE_STRING) {
      count(TEXT_BYTES);
      return parser.getText();
    }
    if (token.isStructStart()) {
      return token == JsonToken.START_OBJECT ? readObject() : readArray();
    }
    count(INT_BYTES);
    if (token.isNumeric()) {
      return readNumber();
    }
    return token.isBoolean() ? parser.getBooleanValue() : null;
  }

  /**
   * Adds the parser's current field. A repeat is held back, so that the rest is still read.
   *
   * @return the object, which may have moved to a larger map
   */
  Map<String, @Nullable Object> put(
      Map<String, @Nullable Object> object, String name, @Nullable Object value) {
    count(QUERY_NAMES.contains(name) ? 0 : FIELD_BYTES);
    int before = object.size();
    object.putIfAbsent(name, value);
    if (object.size() == before && repeated == null) {
      repeated = new InvalidInput(path(parser.getParsingContext()), "is given twice; keep one");
    }
    return object.size() == SmallMap.MOST_FIELDS ? new LinkedHashMap<>(object) : object;
  }

  void refuseRepeats() {
    if (repeated != null) {
      throw repeated;
    }
  }

  private Map<String, @Nullable Object> readObject() throws IOException {
    count(OBJECT_BYTES);
    Map<String, @Nullable Object> object = new SmallMap();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String name = parser.currentName();
      parser.nextToken();
      object = put(object, name, read());
    }
    return object;
  }

  private Object readArray() throws IOException {
    count(ARRAY_BYTES);
    AsciiRows rows = parser.readRows();
    if (rows != null) {
      return rows;
    }
    List<@Nullable Object> items = new ArrayList<>();
    JsonToken first = parser.nextToken();
    if (first.isBoolean() || first == JsonToken.VALUE_NUMBER_INT) {
      Object row = first.isBoolean() ? readBooleans() : readInts();
      if (parser.hasToken(JsonToken.END_ARRAY)) {
        return row;
      }
      for (Field cell : Field.named("", row).items()) {
        count(TEXT_BYTES);
        items.add(cell.value());
      }
    }
    for (; !parser.hasToken(JsonToken.END_ARRAY); parser.nextToken()) {
      items.add(read());
    }
    return items;
  }

  private boolean[] readBooleans() throws IOException {
    int size = 0;
    for (JsonToken token = parser.currentToken(); token.isBoolean(); token = parser.nextToken()) {
      setCell(size++, token == JsonToken.VALUE_TRUE ? 1 : 0);
    }
    boolean[] flags = new boolean[size];
    for (int at = 0; at < size; at++) {
      flags[at] = cells[at] != 0;
    }
    return flags;
  }

  /** Reads for as long as the numbers all fit 32 bits, either with a sign or without. */
  private Object readInts() throws IOException {
    int size = 0;
    boolean signed = false;
    boolean unsigned = false;
    for (; parser.hasToken(JsonToken.VALUE_NUMBER_INT); parser.nextToken()) {
      boolean huge = parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER;
      long cell = huge ? Long.MAX_VALUE : parser.getLongValue();
      if (cell < (unsigned ? 0 : Integer.MIN_VALUE)
          || cell > (signed ? Integer.MAX_VALUE : UnsignedInts.MAX_VALUE)) {
        break;
      }
      signed |= cell < 0;
      unsigned |= cell > Integer.MAX_VALUE;
      setCell(size++, (int) cell);
    }
    int[] row = Arrays.copyOf(cells, size);
    return unsigned ? new UnsignedInts(row) : row;
  }

  private void setCell(int at, int cell) {
    if (at == cells.length) {
      count(at < UNCOUNTED_CELLS ? 0 : 2L * at * Integer.BYTES);
      cells = Arrays.copyOf(cells, Math.max(16, 2 * at));
    }
    cells[at] = cell;
  }

  /** Some languages write every number with a point, so 2.0 is as whole as 2. */
  private Object readNumber() throws IOException {
    if (parser.hasToken(JsonToken.VALUE_NUMBER_INT)
        && parser.getNumberType() == JsonParser.NumberType.INT) {
      return parser.getIntValue();
    }
    count(TEXT_BYTES);
    BigDecimal number = parser.getDecimalValue();
    int whole = (int) number.doubleValue();
    return number.compareTo(BigDecimal.valueOf(whole)) == 0 ? (Object) whole : number;
  }

  private void count(long bytes) {
    heapBytes += bytes;
    if (heapBytes > maxHeapBytes) {
      throw new InvalidInput(
          path(parser.getParsingContext()),
          "the request holds so many values that they pass the limit of %d bytes in memory; split it"
              .formatted(maxHeapBytes));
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

  static void write(Field field, JsonWriter json) {
    if (field.value() instanceof Map<?, ?>) {
      json.beginObject();
      for (String key : field.keys()) {
        json.anyName(key);
        write(field.get(key), json);
      }
      json.endObject();
    } else if (field.isList()) {
      json.beginArray();
      for (Field item : field.items()) {
        write(item, json);
      }
      json.endArray();
    } else if (field.value() instanceof String text) {
      json.text(text);
    } else if (field.value() instanceof Integer number) {
      json.number(number);
    } else {
      json.raw(String.valueOf(field.value()));
    }
  }
}
