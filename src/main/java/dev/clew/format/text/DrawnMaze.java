package dev.clew.format.text;

import static dev.clew.format.text.Lines.LONGEST_SIDE;

import dev.clew.format.Entry;
import dev.clew.format.text.Lines.Line;
import dev.clew.solve.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A maze as someone drew it, one character a cell. Space outside the drawing's bounding box is
 * margin, because editors add and strip it unseen. Space inside is floor.
 */
final class DrawnMaze {
  /** Other ways to draw a wall: lines of ASCII, box-drawing characters and blocks. */
  private static final Pattern WALL = Pattern.compile("[-+|X\\u2500-\\u259F]");

  private static final String LEGEND = "# for a wall, . or a space for floor, S and G";

  private DrawnMaze() {}

  static boolean isRow(String line) {
    return !line.isBlank() && cellsOf(line.strip()).matches("[#. SAGBE]+");
  }

  static Entry read(Lines lines) {
    List<Line> drawn = new ArrayList<>();
    do {
      Line line = lines.next("the maze's first row");
      if (drawn.size() == LONGEST_SIDE || line.text().strip().length() > LONGEST_SIDE) {
        throw line.invalid("a maze has at most 4096 rows of 4096 cells");
      }
      drawn.add(line);
    } while (lines.hasNext());
    int margin = drawn.stream().mapToInt(DrawnMaze::indentOf).min().orElseThrow();
    List<String> rows = new ArrayList<>();
    Marks marks = new Marks("SA", "GBE");
    for (Line line : drawn) {
      rows.add(cellsOf(line.text().substring(margin)));
      marks.check(line, rows.get(rows.size() - 1), "#. ", LEGEND);
    }
    marks.requireBoth(drawn.get(0));
    Map<String, ?> puzzle =
        Map.of("type", "maze", "grid", withoutSpacing(squaredOff(rows, drawn), drawn.get(0)));
    int bytes = rows.size() * rows.get(0).length();
    return TextFormat.entry(drawn.get(0).number(), bytes, id -> Request.of(id, puzzle));
  }

  /** Where spaces are floor, a short row has lost some, and an empty line may have been a row. */
  private static List<String> squaredOff(List<String> rows, List<Line> drawn) {
    int width = rows.stream().mapToInt(String::length).max().orElseThrow();
    boolean dotted = rows.stream().anyMatch(row -> row.contains("."));
    boolean spaceIsFloor =
        !dotted || rows.stream().anyMatch(row -> row.contains(" ") && !isSpaced(row));
    boolean walledIn =
        rows.get(0).matches("#+") && rows.stream().allMatch(row -> row.startsWith("#"));
    List<String> grid = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      Line line = drawn.get(row);
      int missing = width - rows.get(row).length();
      if ((missing > 0 && !spaceIsFloor) || width > LONGEST_SIDE) {
        throw line.invalid(
            "this row has %d cells, and the widest has %d".formatted(width - missing, width));
      }
      if (spaceIsFloor && !walledIn && row > 0 && line.number() > drawn.get(row - 1).number() + 1) {
        throw line.invalid("the empty line above may be a row; remove it, or fill it with dots");
      }
      grid.add(rows.get(row) + " ".repeat(missing));
    }
    return grid;
  }

  /** People often put a space between cells. Read as floor, those would open every wall. */
  private static List<String> withoutSpacing(List<String> rows, Line first) {
    if (rows.size() < 2
        || rows.get(0).length() < 3
        || !rows.stream().allMatch(DrawnMaze::isSpaced)) {
      return rows;
    }
    List<String> closed = rows.stream().map(row -> row.replaceAll("(.) ", "$1")).toList();
    if (closed.stream().anyMatch(row -> row.contains(" "))) {
      throw first.invalid(
          "every second column is blank, as spacing or as floor; draw floor as dots");
    }
    return closed;
  }

  private static boolean isSpaced(String row) {
    return IntStream.range(0, row.length() / 2).allMatch(gap -> row.charAt(2 * gap + 1) == ' ');
  }

  private static String cellsOf(String text) {
    return WALL.matcher(text.toUpperCase(Locale.ROOT)).replaceAll("#");
  }

  private static int indentOf(Line line) {
    return line.text().length() - line.text().stripLeading().length();
  }
}
