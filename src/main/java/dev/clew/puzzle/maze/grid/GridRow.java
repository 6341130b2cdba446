package dev.clew.puzzle.maze.grid;

import dev.clew.puzzle.AsciiRows;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.UnsignedInts;
import java.math.BigDecimal;
import java.util.List;

/** A row of the grid in the form that it arrived in, read as the values of a {@link CellCosts}. */
public sealed interface GridRow {
  int length();

  int valueAt(int col);

  /** How a grid's rows are written. */
  enum Form {
    TEXT("a string"),
    BOOLEANS("an array of true and false"),
    NUMBERS("an array of whole numbers");

    final String description;

    Form(String description) {
      this.description = description;
    }

    public static Form of(Field row) {
      if (row.value() instanceof String) {
        return TEXT;
      }
      if (!row.isList()) {
        throw row.expected("a string, or an array of booleans or of numbers");
      }
      return row.size() > 0 && row.get(0).value() instanceof Boolean ? BOOLEANS : NUMBERS;
    }
  }

  /** Reads one of a grid's rows, which must have the form of its first. */
  static GridRow read(Field grid, int index, Form form) {
    return grid.value() instanceof AsciiRows rows
        ? new Ascii(rows.bytes(), rows.startOf(index), rows.width())
        : read(grid.get(index), form);
  }

  private static GridRow read(Field row, Form form) {
    Object value = row.value();
    if (form == Form.TEXT && value instanceof String text) {
      boolean oneCharACell = text.codePointCount(0, text.length()) == text.length();
      return oneCharACell ? new Text(text) : new Numbers(text.codePoints().toArray());
    }
    if (form == Form.TEXT || !row.isList()) {
      throw row.expected(form.description + ", like the first row");
    }
    if (form == Form.NUMBERS && value instanceof UnsignedInts ids) {
      return new Numbers(ids.bits());
    }
    return form == Form.BOOLEANS
        ? new Booleans(value instanceof boolean[] flags ? flags : flagsOf(row.items()))
        : new Numbers(value instanceof int[] numbers ? numbers : numbersOf(row.items()));
  }

  private static boolean[] flagsOf(List<Field> cells) {
    boolean[] flags = new boolean[cells.size()];
    for (int col = 0; col < flags.length; col++) {
      flags[col] = cells.get(col).asBoolean();
    }
    return flags;
  }

  private static int[] numbersOf(List<Field> cells) {
    int[] numbers = new int[cells.size()];
    for (int col = 0; col < numbers.length; col++) {
      numbers[col] = (int) numberIn(cells.get(col));
    }
    return numbers;
  }

  /** A cell is 32 bits, signed or not: Tiled marks a flipped tile in the top bits of its id. */
  static boolean fitsCell(long number) {
    return number >= Integer.MIN_VALUE && number <= UnsignedInts.MAX_VALUE;
  }

  static long numberIn(Field cell) {
    if (cell.value() instanceof Integer number) {
      return number;
    }
    if (cell.value() instanceof BigDecimal large
        && fitsCell((long) large.doubleValue())
        && large.compareTo(BigDecimal.valueOf((long) large.doubleValue())) == 0) {
      return large.longValue();
    }
    throw cell.expected(
        "a whole number from " + Integer.MIN_VALUE + " to " + UnsignedInts.MAX_VALUE);
  }

  @SuppressWarnings("ArrayRecordComponent") // The request's own array; never compared or changed.
  record Ascii(byte[] bytes, int from, int length) implements GridRow {
    @Override
    public int valueAt(int col) {
      return bytes[from + col];
    }
  }

  record Text(String text) implements GridRow {
    @Override
    public int length() {
      return text.length();
    }

    @Override
    public int valueAt(int col) {
      return text.charAt(col);
    }
  }

  /** Numbers, or the code points of a string in which some take two chars, as most emoji do. */
  @SuppressWarnings("ArrayRecordComponent") // The request's own array; never compared or changed.
  record Numbers(int[] numbers) implements GridRow {
    @Override
    public int length() {
      return numbers.length;
    }

    @Override
    public int valueAt(int col) {
      return numbers[col];
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // The request's own array; never compared or changed.
  record Booleans(boolean[] flags) implements GridRow {
    @Override
    public int length() {
      return flags.length;
    }

    @Override
    public int valueAt(int col) {
      return flags[col] ? 1 : 0;
    }
  }
}
