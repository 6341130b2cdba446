package dev.clew.format.text.maze;

import dev.clew.format.text.source.Line;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import dev.clew.puzzle.maze.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** A maze whose cells are set apart by commas, semicolons, tabs or spaces. */
final class CellTable {
  private static final String SEPARATORS = ",;\t";

  /** What spreadsheets and programs print around a row. */
  private static final String WRAPPING = " ,;\t[]";

  private static final Pattern BETWEEN_CELLS = Pattern.compile(" *+[,;\t] *+| ++");

  private CellTable() {}

  /**
   * Whether the cells are set apart. They are if any line has a comma, a semicolon or a tab. They
   * also are if a floor character stands alone between spaces, as in {@code # . #}: read as floor,
   * those spaces would open every wall.
   */
  static boolean isTable(List<Line> drawn, Alphabet alphabet, MazeSymbols symbols) {
    IntPredicate maySeparate = mark -> alphabet.has(mark) && !symbols.isNamed(mark);
    int[] separators = SEPARATORS.chars().filter(maySeparate).toArray();
    for (Line line : drawn) {
      String row = line.raw().strip();
      for (int mark : separators) {
        if (row.indexOf(mark) >= 0) {
          return true;
        }
      }
      if (maySeparate.test(' ') && row.contains(" ") && hasLoneFloor(row, symbols)) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasLoneFloor(String row, MazeSymbols symbols) {
    for (int from = 0, to; from < row.length(); from = to + 1) {
      to = from;
      while (to < row.length() && row.charAt(to) != ' ') {
        to++;
      }
      int cell = to == from ? -1 : cellOf(row.substring(from, to));
      if (cell >= 0 && symbols.mayBeFloor(cell)) {
        return true;
      }
    }
    return false;
  }

  /** The rows in a request's characters. */
  static List<String> rowsOf(List<Line> drawn, MazeSymbols symbols) {
    List<String> rows = new ArrayList<>();
    for (Line line : drawn) {
      String text = unwrapped(line.raw());
      if (!text.isEmpty()) {
        String row = symbols.translate(line, cellsOf(line, text));
        if (!rows.isEmpty() && row.length() != rows.get(0).length()) {
          throw uneven(
              line,
              "this row has %d cells, and the first has %d"
                  .formatted(row.length(), rows.get(0).length()));
        }
        rows.add(row);
      }
    }
    return rows;
  }

  private static String cellsOf(Line line, String text) {
    StringBuilder cells = new StringBuilder();
    String[] words = BETWEEN_CELLS.split(text, Grid.MAX_SIDE + 1);
    if (words.length > Grid.MAX_SIDE) {
      throw MazeFile.tooLarge(line);
    }
    for (int col = 0; col < words.length; col++) {
      int cell = cellOf(words[col]);
      if (cell < 0) {
        throw uneven(
            line,
            "cell %d is %s, where a maze has one character or digit"
                .formatted(col + 1, UserText.quote(words[col])));
      }
      cells.appendCodePoint(cell);
    }
    return cells.toString();
  }

  private static InvalidInput uneven(Line line, String cause) {
    return line.invalid(
        SEPARATORS.chars().anyMatch(mark -> line.raw().indexOf(mark) >= 0)
            ? cause
            : cause
                + ". This file's cells seem to be set apart, but not on every line; if it is a"
                + " drawing, list its floor characters with --floor, as in --floor ' '");
  }

  /** The one character that a word stands for, as 1 does for {@code "1.0"}; else -1. */
  private static int cellOf(String word) {
    if (word.length() == 1 && word.charAt(0) < 128) {
      return word.charAt(0);
    }
    String bare =
        word.length() > 2 && word.startsWith("\"") && word.endsWith("\"")
            ? word.substring(1, word.length() - 1)
            : word;
    int number = Line.wholeOf(bare);
    if (number >= 0) {
      return number < 10 ? '0' + number : -1;
    }
    return bare.codePointCount(0, bare.length()) == 1 && !bare.isBlank() ? bare.codePointAt(0) : -1;
  }

  private static String unwrapped(String row) {
    int from = 0;
    int to = row.length();
    while (to > 0 && WRAPPING.indexOf(row.charAt(to - 1)) >= 0) {
      to--;
    }
    while (from < to && " \t[".indexOf(row.charAt(from)) >= 0) {
      from++;
    }
    return row.substring(from, to);
  }
}
