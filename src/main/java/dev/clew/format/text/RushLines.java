package dev.clew.format.text;

import dev.clew.format.Entry;
import dev.clew.format.text.source.Line;
import dev.clew.format.text.source.TextLines;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Rush Hour, a board on each line: its 36 cells, perhaps with the optimal number of moves before
 * them and a count after them.
 */
final class RushLines {
  private static final int SIDE = 6;
  private static final int EXIT_ROW = 2;
  private static final Pattern BOARD =
      Pattern.compile("(?:(\\d{1,9})[\\s,;]++)?([A-Zox.]{36})(?:[\\s,;]++\\d{1,18})?");

  private RushLines() {}

  static boolean isBoard(Line line) {
    return BOARD.matcher(line.raw().strip()).matches() && line.raw().matches(".*(AA|XX).*");
  }

  static Entry read(TextLines lines) {
    Line line = lines.next("a board");
    Matcher board = BOARD.matcher(line.raw().strip());
    if (!board.matches()) {
      throw line.expected("36 cells: a capital for each car, . or o for empty, x for a wall");
    }
    String cells = board.group(2).replace('o', '.').replace('x', '#');
    List<String> rows =
        IntStream.range(0, SIDE)
            .mapToObj(row -> cells.substring(row * SIDE, (row + 1) * SIDE))
            .toList();
    // Collections call the red car A, and the printed cards call it X.
    String exitRow = rows.get(EXIT_ROW);
    if (exitRow.contains("AA") == exitRow.contains("XX")) {
      throw line.invalid("the third row must hold the red car, as either AA or XX");
    }
    String red = exitRow.contains("AA") ? "A" : "X";
    int length = exitRow.lastIndexOf(red) - exitRow.indexOf(red) + 1;
    Map<String, ?> goal = Map.of(red, Map.of("row", EXIT_ROW, "col", SIDE - length));
    Entry entry =
        Entry.of(
            line.number(),
            cells.length(),
            Map.of("type", "blocks", "grid", rows, "goal", goal, "lengthwise", true));
    return board.group(1) == null ? entry : entry.withPar(new BigDecimal(board.group(1)));
  }
}
