package dev.clew.format.text.maze;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.format.text.source.Line;
import dev.clew.format.text.source.TextLines;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.solve.Request;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A Moving AI {@code .scen} file: a start, a goal and the published cost on each line. Neighbouring
 * scenarios on one map can go into one request, as its {@code queries}, so that the map is read and
 * prepared once.
 */
public final class Scenarios implements Entries {
  private static final String COLUMNS =
      "nine columns: bucket, map, width, height, start x, start y, goal x, goal y, cost";
  private static final Pattern COST = Pattern.compile("[0-9]{1,15}(\\.[0-9]{1,30})?");

  /** A group shares one time limit, so it has fewer queries on a larger map: 1,024 at 1024². */
  private static final long CELLS_TIMES_QUERIES = 1L << 30;

  private static final int MOST_QUERIES = 4096;

  /** What a result takes for each answer, and for each move such as {@code "UL",}. */
  private static final int ANSWER_BYTES = 200;

  private static final int MOVE_BYTES = 5;

  private record Scenario(Entry alone, OctileMap map, Map<String, ?> ends, long answerBytes) {}

  private final TextLines lines;
  private final Path file;
  private final int maxBytes;
  private final int resultBytes;

  /** Only the last map is kept, so memory does not grow with the number of maps in a file. */
  private @Nullable OctileMap lastMap;

  private String lastName = "";

  /**
   * @param file null for standard input, whose maps are sought from the working folder
   * @param resultBytes about the largest result that a group may have; 0 for no groups
   */
  public Scenarios(TextLines lines, @Nullable Path file, int maxBytes, int resultBytes) {
    this.lines = lines;
    this.file = Objects.requireNonNullElse(file, Path.of("-")).toAbsolutePath();
    this.maxBytes = maxBytes;
    this.resultBytes = resultBytes;
    Line header = lines.next("the line \"version 1\"");
    if (!header.words().get(0).equalsIgnoreCase("version")) {
      throw header.expected("\"version 1\", which begins a .scen file");
    }
  }

  @Override
  public @Nullable Entry next() {
    if (lines.peek() == null) {
      return null;
    }
    Scenario first = scenario(lines.next("a scenario"));
    List<Scenario> group = new ArrayList<>(List.of(first));
    long most = Math.min(MOST_QUERIES, CELLS_TIMES_QUERIES / first.map().cells());
    long bytes = first.answerBytes();
    while (bytes < resultBytes && group.size() < most) {
      Scenario next = peek();
      if (next == null || !next.map().equals(first.map())) {
        break;
      }
      lines.next("a scenario");
      group.add(next);
      bytes += next.answerBytes();
    }
    if (group.size() == 1) {
      return first.alone();
    }
    Map<String, ?> fields =
        Map.of(
            "puzzle", first.map().puzzle(Map.of()),
            "queries", group.stream().map(Scenario::ends).toList());
    return new Entry(
        first.alone().line(),
        (int) (first.map().cells() + bytes),
        id -> Request.read(id.get(), fields, null),
        group.stream().map(Scenario::alone).toList());
  }

  /** Null at the end, and at a mistake, which is reported after the scenarios before it. */
  private @Nullable Scenario peek() {
    Line line = lines.peek();
    try {
      return line == null ? null : scenario(line);
    } catch (InvalidInput reportedNext) {
      return null;
    }
  }

  private Scenario scenario(Line line) {
    List<String> words = line.words();
    if (words.size() < 9) {
      throw line.expected(COLUMNS);
    }
    // A map's name may hold spaces, so the numbers are counted from the end.
    List<String> numbers = words.subList(words.size() - 7, words.size());
    String name = String.join(" ", words.subList(1, words.size() - 7));
    OctileMap map = lastMap != null && name.equals(lastName) ? lastMap : readMap(name, line);
    lastMap = map;
    lastName = name;
    int width = line.number(numbers.get(0), "the width", 1, Grid.MAX_SIDE);
    int height = line.number(numbers.get(1), "the height", 1, Grid.MAX_SIDE);
    if (height != map.rows().size() || width != map.width()) {
      throw line.invalid(
          "this scenario is for a map %d wide and %d high, and the map is %d by %d"
              .formatted(width, height, map.width(), map.rows().size()));
    }
    Map<String, ?> ends =
        Map.of(
            "start", cell(line, numbers.subList(2, 4), "the start", map),
            "goal", cell(line, numbers.subList(4, 6), "the goal", map));
    if (!COST.matcher(numbers.get(6)).matches()) {
      throw line.invalid("the cost must be like 12.5, not " + UserText.quote(numbers.get(6)));
    }
    BigDecimal cost = new BigDecimal(numbers.get(6));
    // Some files give 0 where the cost is not known.
    long moves = cost.signum() == 0 ? width + height : Math.min(map.cells(), cost.longValue());
    Entry alone = Entry.of(line.number(), map.cells(), map.puzzle(ends)).withPar(cost);
    return new Scenario(alone, map, ends, ANSWER_BYTES + MOVE_BYTES * moves);
  }

  private static Map<String, Integer> cell(Line line, List<String> xy, String what, OctileMap map) {
    return Map.of(
        "col", line.number(xy.get(0), what + "'s x", 0, map.width() - 1),
        "row", line.number(xy.get(1), what + "'s y", 0, map.rows().size() - 1));
  }

  private OctileMap readMap(String name, Line scenario) {
    try (InputStream in = Files.newInputStream(find(Path.of(name.replace('\\', '/'))))) {
      return OctileMap.parse(new TextLines(TextLines.bytesOf(in, maxBytes)));
    } catch (IOException | InvalidPathException unreadable) {
      throw scenario.invalid(
          "cannot read the map %s, by that path or beside this file"
              .formatted(UserText.quote(name)));
    } catch (InvalidInput mistake) {
      throw scenario.invalid("in the map " + UserText.quote(name) + ", " + mistake.getMessage());
    }
  }

  /**
   * Published scenarios name a map from the root of their collection, as {@code maps/rooms/a.map},
   * and many users keep just the two files side by side.
   */
  private Path find(Path named) throws NoSuchFileException {
    List<Path> places = new ArrayList<>(List.of(file.resolveSibling(named)));
    places.add(file.resolveSibling(String.valueOf(named.getFileName())));
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      places.add(folder.resolve(named));
    }
    places.add(named);
    return places.stream()
        .filter(Files::isRegularFile)
        .findFirst()
        .orElseThrow(() -> new NoSuchFileException(named.toString()));
  }
}
