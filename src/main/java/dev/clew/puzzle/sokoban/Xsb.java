package dev.clew.puzzle.sokoban;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.PaddedGrid;
import dev.clew.puzzle.UserText;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.Warehouse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads and writes a request's {@code grid}: rows in XSB, the usual text form of a level. */
final class Xsb {
  private static final int LONGEST_SIDE = 64;

  private static final String FLOORS = " -_";

  private Xsb() {}

  static Position read(Field rows) {
    PaddedGrid grid = measure(rows);
    boolean[] floor = new boolean[grid.size()];
    int[] boxes = new int[grid.size()];
    int[] targets = new int[grid.size()];
    int boxCount = 0;
    int targetCount = 0;
    int player = -1;
    for (int row = 0; row < grid.rows(); row++) {
      String text = rows.get(row).asString();
      for (int col = 0; col < text.length(); col++) {
        int cell = grid.cell(row, col);
        char mark = text.charAt(col);
        floor[cell] = mark != '#';
        switch (mark) {
          case '#', ' ', '-', '_', '.' -> {}
          case '$', '*' -> boxes[boxCount++] = cell;
          case '@', '+' -> {
            if (player >= 0) {
              throw rows.get(row)
                  .invalid(
                      "has a second player, in column %d; the first is at %s"
                          .formatted(col, grid.describe(player)));
            }
            player = cell;
          }
          default -> throw rows.get(row).invalid(strangeMark(text, col));
        }
        if (mark == '.' || mark == '*' || mark == '+') {
          targets[targetCount++] = cell;
        }
      }
    }
    if (player < 0) {
      throw rows.invalid("has no player; mark one cell with @, or with + if it is a target");
    }
    if (boxCount != targetCount) {
      throw rows.invalid(
          "must have as many boxes ($ or *) as targets (. or * or +), but has %d and %d"
              .formatted(boxCount, targetCount));
    }
    Warehouse warehouse = new Warehouse(grid, floor, Arrays.copyOf(targets, targetCount));
    return new Position(warehouse, player, Arrays.copyOf(boxes, boxCount));
  }

  private static PaddedGrid measure(Field rows) {
    if (!rows.isList() || rows.size() == 0 || rows.size() > LONGEST_SIDE) {
      throw rows.expected("an array of 1 to " + LONGEST_SIDE + " strings, one for each row");
    }
    int cols = 0;
    for (Field row : rows.items()) {
      int length = row.asString().length();
      if (length > LONGEST_SIDE) {
        throw row.invalid("has %d characters; a row may have %d".formatted(length, LONGEST_SIDE));
      }
      cols = Math.max(cols, length);
    }
    return new PaddedGrid(rows.size(), cols);
  }

  private static String strangeMark(String text, int col) {
    return UserText.quote(Character.toString(text.codePointAt(col)))
        + " in column "
        + col
        + " is not # (wall), a space or - or _ (floor), . (target), $ (box), * (box on a target),"
        + " @ (player) or + (player on a target)";
  }

  /** The template's rows with another start. Floor keeps the character that the template uses. */
  static List<String> write(Position start, Field template) {
    List<String> rows = template.items().stream().map(Field::asString).toList();
    int floor =
        String.join("", rows).chars().filter(mark -> FLOORS.indexOf(mark) >= 0).max().orElse(' ');
    List<String> written = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      char[] marks = rows.get(row).toCharArray();
      for (int col = 0; col < marks.length; col++) {
        int cell = start.warehouse().grid().cell(row, col);
        boolean target = start.warehouse().isTarget(cell);
        if (cell == start.player()) {
          marks[col] = target ? '+' : '@';
        } else if (Arrays.binarySearch(start.boxes(), cell) >= 0) {
          marks[col] = target ? '*' : '$';
        } else if (target) {
          marks[col] = '.';
        } else if (marks[col] == '@' || marks[col] == '$') {
          marks[col] = (char) floor;
        }
      }
      written.add(new String(marks));
    }
    return written;
  }
}
