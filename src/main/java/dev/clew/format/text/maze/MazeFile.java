package dev.clew.format.text.maze;

import dev.clew.format.Entry;
import dev.clew.format.text.source.Line;
import dev.clew.format.text.source.TextLines;
import dev.clew.format.text.source.TextOptions;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.UserText;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.search.budget.Budget;
import dev.clew.solve.kinds.Kinds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file that holds one maze, as a {@link Drawing} or a {@link CellTable}. Where it has several
 * plausible readings, each is solved, and the file is refused unless they agree.
 */
public final class MazeFile {
  private static final Pattern SIZE =
      Pattern.compile("\\s*+(\\d{1,4})(?:[\\s,;xX×]++(\\d{1,4}))?[\\s,;]*+");

  /** Room for a blank line after each row. */
  private static final int MOST_LINES = 3 * Grid.MAX_SIDE;

  private static final int MILLIS_TO_COMPARE = 60_000;
  private static final int UNSOLVABLE = Integer.MAX_VALUE;

  private final TextOptions options;
  private final MazeSymbols symbols;
  private final Line first;

  private MazeFile(TextOptions options, Line first) {
    this.options = options;
    this.symbols = new MazeSymbols(options);
    this.first = first;
  }

  public static Entry read(TextLines file, TextOptions options) {
    Line first = file.next("the maze's first row");
    List<Integer> size = sizeIn(first, file.peek());
    return new MazeFile(options, first).read(file.all(MOST_LINES), size);
  }

  /** CSES 1193: the height and the width, then the rows. */
  public static Entry readLabyrinth(TextLines file) {
    Line first = file.next("the height and the width");
    if (first.words().size() != 2) {
      throw first.expected("the height and the width");
    }
    int height = first.number(first.words().get(0), "the height", 1, Grid.MAX_SIDE);
    int width = first.number(first.words().get(1), "the width", 1, Grid.MAX_SIDE);
    MazeSymbols symbols = new MazeSymbols(new TextOptions("#", ".", "A", "B"));
    List<String> rows = new ArrayList<>();
    while (rows.size() < height) {
      Line line = file.next("row " + (rows.size() + 1) + " of " + height);
      if (!line.cells(width).matches("[.#ABab]*+")) {
        throw line.expected("only . (floor), # (wall), A and B");
      }
      rows.add(symbols.translate(line, line.cells(width)));
    }
    file.expectEnd("the last row; line " + first.number() + " says that there are " + height);
    if (!symbols.hasStart() || !symbols.hasGoal()) {
      throw first.invalid("this maze needs an A for its start, and a B for its goal");
    }
    return Entry.of(first.number(), height * width, Map.of("type", "maze", "grid", rows));
  }

  /** The one or two numbers of a size line. Empty where the first line is a row. */
  private static List<Integer> sizeIn(Line first, @Nullable Line second) {
    Matcher size = SIZE.matcher(first.raw());
    if (second == null || !size.matches()) {
      return List.of();
    }
    List<Integer> numbers =
        Stream.of(size.group(1), size.group(2))
            .filter(Objects::nonNull)
            .map(Integer::valueOf)
            .toList();
    boolean likeTheNext = shapeOf(first).equals(shapeOf(second));
    return likeTheNext && (numbers.size() == 1 || Collections.min(numbers) < 2)
        ? List.of()
        : numbers;
  }

  private static String shapeOf(Line line) {
    return line.raw().strip().replaceAll("\\p{Alnum}", "0");
  }

  private Entry read(List<Line> all, List<Integer> size) {
    List<Line> lines = size.isEmpty() ? all : all.subList(first.number(), all.size());
    List<Line> drawn = lines.stream().filter(line -> !line.isBlank()).toList();
    if (drawn.size() > Grid.MAX_SIDE) {
      throw tooLarge(drawn.get(Grid.MAX_SIDE));
    }
    Alphabet alphabet = new Alphabet(lines);
    Drawing drawing =
        CellTable.isTable(drawn, alphabet, symbols) ? null : new Drawing(lines, alphabet, symbols);
    List<String> box = drawing == null ? CellTable.rowsOf(drawn, symbols) : drawing.box();
    check(box, size);
    Map<String, Object> puzzle =
        symbols.hasStart() && symbols.hasGoal()
            ? agreed(drawing == null ? List.of(box) : drawing.readings())
            : betweenOpenings(box);
    return Entry.of(first.number(), box.size() * box.get(0).length(), puzzle);
  }

  private void check(List<String> box, List<Integer> size) {
    if (box.isEmpty()) {
      throw first.invalid("this maze has no cells");
    }
    List<Integer> sides = List.of(box.size(), box.get(0).length());
    if (!sides.containsAll(size) || (size.size() == 2 && !size.containsAll(sides))) {
      throw first.invalid(
          "%s seems to be the maze's size, but it has %d rows of %d cells"
              .formatted(UserText.quote(first.raw().strip()), sides.get(0), sides.get(1)));
    }
    if (!symbols.areGiven()) {
      symbols.checkUsualWalls();
      if (box.stream().noneMatch(row -> row.contains(".") || row.contains(" "))) {
        throw first.invalid("this maze has no floor; say which characters are walls with --wall");
      }
    }
  }

  /**
   * The reading with the least floor, whose moves are legal in all the others. The file is refused
   * if their shortest paths differ in length.
   */
  private Map<String, Object> agreed(List<List<String>> readings) {
    List<Map<String, Object>> puzzles = readings.stream().map(this::puzzleOf).toList();
    if (puzzles.size() == 1) {
      return puzzles.get(0);
    }
    Map<Integer, Map<String, Object>> byLength = new LinkedHashMap<>();
    for (Map<String, Object> puzzle : puzzles) {
      try {
        byLength.putIfAbsent(shortest(puzzle), puzzle);
      } catch (InvalidInput mistake) {
        // A reading that puts --start or --goal on a wall is not the one that the user meant.
        if (mistake.field() == null) {
          throw mistake;
        }
      }
    }
    if (byLength.size() > 1) {
      throw first.invalid(
          options.floor() == null
              ? "the answer depends on whether the spaces at the maze's edge are floor; if they"
                  + " are, give --floor ' ', and if not, draw walls in their place"
              : "the answer depends on whether an empty line above or below the maze is a row;"
                  + " remove it, or fill it with spaces");
    }
    return byLength.values().stream().findFirst().orElse(puzzles.get(0));
  }

  private Map<String, Object> puzzleOf(List<String> grid) {
    Map<String, Object> puzzle = new LinkedHashMap<>();
    puzzle.put("type", "maze");
    puzzle.put("grid", grid);
    puzzle.compute("start", (name, none) -> TextOptions.cellOf(options.start()));
    puzzle.compute("goal", (name, none) -> TextOptions.cellOf(options.goal()));
    return puzzle;
  }

  /** The shortest way from any cell of one opening to any cell of the other. */
  private Map<String, Object> betweenOpenings(List<String> grid) {
    boolean unmarked = !symbols.hasStart() && !symbols.hasGoal();
    boolean unasked = options.start() == null && options.goal() == null;
    List<List<Cell>> gaps = unmarked && unasked ? Openings.twoIn(grid) : List.of();
    if (gaps.isEmpty()) {
      throw symbols.hasStart()
          ? missing("goal", options.goal(), MazeSymbols.GOAL)
          : missing("start", options.start(), MazeSymbols.START);
    }
    List<Map<String, Object>> puzzles = new ArrayList<>();
    for (Cell start : gaps.get(0)) {
      Map<String, Object> puzzle = puzzleOf(grid);
      puzzle.put("start", asField(start));
      puzzle.put("goals", gaps.get(1).stream().map(MazeFile::asField).toList());
      puzzles.add(puzzle);
    }
    return Collections.min(puzzles, Comparator.comparingInt(this::shortest));
  }

  private InvalidInput missing(String end, @Nullable String option, char mark) {
    return first.invalid(
        option == null
            ? "this maze has no %s; mark one with %c, or give --%s".formatted(end, mark, end)
            : "this maze has no %s, which --%s names".formatted(UserText.quote(option), end));
  }

  private static Map<String, Integer> asField(Cell cell) {
    return Map.of("row", cell.row(), "col", cell.col());
  }

  private int shortest(Map<String, Object> maze) {
    try (Budget budget = Budget.of(MILLIS_TO_COMPARE, Runtime.getRuntime().maxMemory() / 2)) {
      Search search = new Search(budget);
      Outcome outcome =
          search.run(
              () ->
                  Algorithm.BFS.solve(
                      Kinds.read(Field.named("puzzle", maze), budget).space(search), search));
      if (outcome instanceof Outcome.Stopped) {
        throw first.invalid(
            "this maze is too large to compare its readings; draw floor as dots, and mark its start and goal");
      }
      return outcome instanceof Outcome.Solved solved ? solved.moves().length : UNSOLVABLE;
    }
  }

  static InvalidInput tooLarge(Line line) {
    return line.invalid("a maze has at most %1$d rows of %1$d cells".formatted(Grid.MAX_SIDE));
  }
}
