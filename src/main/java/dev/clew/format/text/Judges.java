package dev.clew.format.text;

import static dev.clew.format.text.Lines.LONGEST_SIDE;

import dev.clew.format.Entry;
import dev.clew.format.text.Lines.Line;
import dev.clew.solve.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The input of four programming-contest problems. */
final class Judges {
  private Judges() {}

  /** SCOI 2005 and UVa 10422: a count, then boards of five lines. */
  static void readKnights(Lines lines, char empty, int maxMoves, Consumer<Entry> found) {
    Line first = lines.next("the number of boards");
    int count = first.number(first.text().strip(), "the number of boards", 0, Integer.MAX_VALUE);
    for (int board = 0; board < count; board++) {
      List<String> rows = new ArrayList<>();
      int firstLine = 0;
      for (int row = 1; row <= 5; row++) {
        Line line = lines.next("row " + row + " of board " + (board + 1) + " of " + count);
        firstLine = row == 1 ? line.number() : firstLine;
        rows.add(knightsRow(line, empty));
      }
      Map<String, ?> puzzle = Map.of("type", "knights", "board", rows);
      found.accept(
          TextFormat.entry(firstLine, 25, id -> Request.of(id, puzzle).withMaxMoves(maxMoves)));
    }
    lines.expectEnd("the last board; line " + first.number() + " says that there are " + count);
  }

  private static String knightsRow(Line line, char empty) {
    String row = empty == ' ' ? line.text() : line.text().strip();
    // Editors strip a space from the end of a line.
    if (empty == ' ' && row.length() == 4 && !row.contains(" ")) {
      row += empty;
    }
    if (row.length() != 5 || !row.chars().allMatch(c -> c == '0' || c == '1' || c == empty)) {
      throw line.expected("five squares, each 0, 1 or " + (empty == ' ' ? "a space" : empty));
    }
    return row.replace(empty, '*');
  }

  /** Luogu P1379: nine digits. Any further lines are further boards. */
  static void readEightPuzzles(Lines lines, Consumer<Entry> found) {
    do {
      Line line = lines.next("a board of nine digits");
      String digits = line.text().strip();
      if (!digits.matches("[0-8]{9}") || digits.chars().distinct().count() != 9) {
        throw line.expected("the nine digits 0 to 8, each once");
      }
      Map<String, ?> puzzle =
          Map.of("type", "tiles", "board", tileRows(digits), "goal", tileRows("123804765"));
      found.accept(TextFormat.entry(line.number(), 9, id -> Request.of(id, puzzle)));
    } while (lines.hasNext());
  }

  private static List<int[]> tileRows(String digits) {
    List<int[]> rows = new ArrayList<>();
    for (int at = 0; at < 9; at += 3) {
      rows.add(digits.substring(at, at + 3).chars().map(digit -> digit - '0').toArray());
    }
    return rows;
  }

  /** CSES 1193: height and width, then the rows. */
  static Entry readLabyrinth(Lines lines) {
    Line first = lines.next("the height and the width");
    if (first.words().size() != 2) {
      throw first.expected("the height and the width");
    }
    int height = first.number(first.words().get(0), "the height", 1, LONGEST_SIDE);
    int width = first.number(first.words().get(1), "the width", 1, LONGEST_SIDE);
    List<String> rows = new ArrayList<>();
    Marks marks = new Marks("A", "B");
    for (int row = 1; row <= height; row++) {
      Line line = lines.next("row " + row + " of " + height);
      String cells = line.cells(width);
      marks.check(line, cells, ".#", ". (floor), # (wall), A or B");
      rows.add(cells);
    }
    lines.expectEnd("the last row; line " + first.number() + " says that there are " + height);
    marks.requireBoth(first);
    Map<String, ?> puzzle = Map.of("type", "maze", "grid", rows);
    return TextFormat.entry(first.number(), height * width, id -> Request.of(id, puzzle));
  }
}
