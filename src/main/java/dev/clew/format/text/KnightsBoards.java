package dev.clew.format.text;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.format.text.source.Line;
import dev.clew.format.text.source.TextLines;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The input of SCOI 2005 and of UVa 10422: a count, then boards of five lines. */
final class KnightsBoards implements Entries {
  private final TextLines lines;
  private final char empty;
  private final int maxMoves;
  private final Line first;
  private final int count;
  private int board;

  KnightsBoards(TextLines lines, char empty, int maxMoves) {
    this.lines = lines;
    this.empty = empty;
    this.maxMoves = maxMoves;
    this.first = lines.next("the number of boards");
    this.count = first.number(first.text().strip(), "the number of boards", 0, 999_999_999);
  }

  @Override
  public @Nullable Entry next() {
    if (board == count) {
      lines.expectEnd("the last board; line " + first.number() + " says that there are " + count);
      return null;
    }
    board++;
    List<String> rows = new ArrayList<>();
    int firstLine = 0;
    for (int row = 1; row <= 5; row++) {
      Line line = lines.next("row " + row + " of board " + board + " of " + count);
      firstLine = row == 1 ? line.number() : firstLine;
      rows.add(rowOf(line));
    }
    Map<String, ?> puzzle = Map.of("type", "knights", "board", rows);
    return Entry.of(firstLine, 25, puzzle).map(request -> request.withMaxMoves(maxMoves));
  }

  private String rowOf(Line line) {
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
}
