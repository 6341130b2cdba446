package dev.clew.format.text;

import static dev.clew.format.text.Lines.LONGEST_SIDE;

import dev.clew.format.Entry;
import dev.clew.format.text.Lines.Line;
import dev.clew.solve.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The input of two programming-contest problems. */
final class Judges {
  private Judges() {}

  /** Luogu P1379: nine digits. Any further lines are further boards. */
  static Entry readEightPuzzle(Lines lines) {
    Line line = lines.next("a board of nine digits");
    String digits = line.text().strip();
    if (!digits.matches("[0-8]{9}") || digits.chars().distinct().count() != 9) {
      throw line.expected("the nine digits 0 to 8, each once");
    }
    Map<String, ?> puzzle =
        Map.of("type", "tiles", "board", tileRows(digits), "goal", tileRows("123804765"));
    return TextFormat.entry(line.number(), 9, id -> Request.of(id, puzzle));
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
