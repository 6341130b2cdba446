package dev.clew.format.text;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.format.text.source.Line;
import dev.clew.format.text.source.TextLines;
import dev.clew.format.text.source.TextOptions;
import dev.clew.puzzle.InvalidInput;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Sliding-tile boards as text. A board is either several rows or, if it is square, one line. Each
 * tile stands once on a board, so a line that repeats a tile begins the next board.
 */
final class TileFile implements Entries {
  private static final Pattern SEPARATORS = Pattern.compile("[\\s,;|\\[\\]()\"]+");
  private static final Pattern BLANK = Pattern.compile("[xXbB_*.-]|__|--|-1");

  /** The largest board on one line, with its number and its optimal length. */
  private static final int MOST_NUMBERS = 102;

  private record Row(Line line, List<Integer> numbers) {}

  private final TextLines lines;
  private final TileOrder order;

  /** Rows that have been read, and not yet used. */
  private final List<Row> ahead = new ArrayList<>();

  TileFile(TextLines lines, TextOptions options) {
    options.allowOnly("sliding tiles", "--goal");
    this.lines = lines;
    this.order =
        TileOrder.named(Objects.requireNonNullElse(options.goal(), "blank-last"))
            .orElseThrow(
                () ->
                    new InvalidInput(
                        null, "for sliding tiles, --goal is blank-last, blank-first or snail"));
    if (row(0) == null) {
      lines.next("the first board");
    }
  }

  /** Luogu P1379: nine digits. */
  static Entry readEightPuzzle(TextLines lines) {
    Line line = lines.next("a board of nine digits");
    if (!line.raw().strip().matches("[0-8]{9}") || !isBoard(numbersOf(line))) {
      throw line.expected("the nine digits 0 to 8, each once");
    }
    return entry(line, numbersOf(line), 3, TileOrder.SNAIL);
  }

  /** Whether a file begins with numbers that are mostly different, as a maze's are not. */
  static boolean begins(List<Line> head) {
    List<String> words = head.stream().flatMap(line -> wordsOf(line).stream()).limit(9).toList();
    return words.size() >= 4
        && words.stream().allMatch(word -> Line.wholeOf(word) >= 0 || BLANK.matcher(word).matches())
        && 3 * Set.copyOf(words).size() > 2 * words.size();
  }

  @Override
  public @Nullable Entry next() {
    Row first = row(0);
    if (first == null) {
      return null;
    }
    boolean sized = isSize(first.numbers());
    if (sized) {
      ahead.remove(0);
    }
    Row top = Objects.requireNonNull(row(0));
    List<Integer> tiles = tilesFrom(0);
    int cols = top.numbers().size();
    int rows = tiles.size() / cols;
    Row after = row(rows);
    ahead.subList(0, rows).clear();
    if (rows == 1) {
      return onOneLine(top);
    }
    // Without this, a mistyped tile could cut a board into a smaller one and a remnant.
    boolean cutShort = !sized && rows < cols && after != null && after.numbers().size() == cols;
    if (!isBoard(tiles) || cutShort) {
      throw top.line()
          .invalid(
              "the board that begins here must have rows of %d tiles, and each tile once: 0 for the blank, then 1, 2, 3 and so on"
                  .formatted(cols));
    }
    return entry(top.line(), tiles, cols, order);
  }

  /** Whether a line gives the size of the board after it: {@code 3}, {@code 3 3} or {@code 8}. */
  private boolean isSize(List<Integer> numbers) {
    List<Integer> tiles = numbers.size() > 2 ? List.of() : tilesFrom(1);
    int first = numbers.get(0);
    return isBoard(tiles)
        && (numbers.size() == 2
            ? (long) first * numbers.get(1) == tiles.size()
            : (long) first * first == tiles.size() || first == tiles.size() - 1);
  }

  /** The tiles of this row and of the like rows after it, up to one that repeats a tile. */
  private List<Integer> tilesFrom(int index) {
    List<Integer> tiles = new ArrayList<>();
    Row top = row(index);
    for (Row row = top;
        top != null
            && row != null
            && tiles.size() < MOST_NUMBERS
            && row.numbers().size() == top.numbers().size()
            && Collections.disjoint(tiles, row.numbers());
        row = row(++index)) {
      tiles.addAll(row.numbers());
    }
    return tiles;
  }

  /** As benchmarks write it: perhaps the board's number first, and then its optimal length last. */
  private Entry onOneLine(Row row) {
    List<Integer> numbers = row.numbers();
    int side = (int) Math.sqrt(numbers.size());
    int extra = numbers.size() - side * side;
    int from = Math.min(extra, 1);
    List<Integer> tiles = numbers.subList(from, from + side * side);
    if (extra > 2 || !isBoard(tiles) || (side == 2 && extra > 0)) {
      throw row.line()
          .expected("a board's first row, or a whole square board, with each tile once from 0 up");
    }
    if (extra == 1 && isBoard(numbers.subList(0, side * side))) {
      throw row.line()
          .invalid("the board may be this line's first numbers, or its last; remove one");
    }
    Entry board = entry(row.line(), tiles, side, order);
    Entry named = extra == 0 ? board : board.named(numbers.get(0).toString());
    return extra < 2 ? named : named.withPar(BigDecimal.valueOf(numbers.get(numbers.size() - 1)));
  }

  private static boolean isBoard(List<Integer> tiles) {
    return tiles.size() > 1
        && Set.copyOf(tiles).size() == tiles.size()
        && Collections.max(tiles) == tiles.size() - 1;
  }

  private static Entry entry(Line line, List<Integer> tiles, int cols, TileOrder order) {
    List<List<Integer>> board = new ArrayList<>();
    for (int at = 0; at < tiles.size(); at += cols) {
      board.add(tiles.subList(at, at + cols));
    }
    Map<String, Object> puzzle = new HashMap<>(Map.of("type", "tiles", "board", board));
    if (order != TileOrder.BLANK_LAST) {
      puzzle.put("goal", order.goal(board.size(), cols));
    }
    return Entry.of(line.number(), 16 * tiles.size(), puzzle);
  }

  /** A row that is not yet used, counted from 0. Null past the end of the file. */
  private @Nullable Row row(int index) {
    while (ahead.size() <= index && lines.peek() != null) {
      Line line = lines.next("a row");
      List<Integer> numbers = numbersOf(line);
      if (!numbers.isEmpty()) {
        ahead.add(new Row(line, numbers));
      }
    }
    return index < ahead.size() ? ahead.get(index) : null;
  }

  private static List<Integer> numbersOf(Line line) {
    return wordsOf(line).stream()
        .map(
            word -> BLANK.matcher(word).matches() ? 0 : line.number(word, "a tile", 0, 999_999_999))
        .toList();
  }

  /** Without any comment. Nine characters with nothing between them are an 8-puzzle's tiles. */
  private static List<String> wordsOf(Line line) {
    int comment = line.raw().indexOf('#');
    String text = (comment < 0 ? line.raw() : line.raw().substring(0, comment)).strip();
    return text.matches("[0-8xX_]{9}")
        ? List.of(text.split(""))
        : Arrays.stream(SEPARATORS.split(text, MOST_NUMBERS + 2))
            .filter(word -> !word.isEmpty())
            .toList();
  }
}
