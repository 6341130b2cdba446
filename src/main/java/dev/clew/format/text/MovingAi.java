package dev.clew.format.text;

import static dev.clew.format.text.Lines.LONGEST_SIDE;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.format.text.Lines.Line;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import dev.clew.solve.Request;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The Moving AI benchmarks: a {@code .scen} file of queries, and the maps beside it. */
final class MovingAi implements Entries {
  private static final String COLUMNS =
      "nine columns: bucket, map, width, height, start x, start y, goal x, goal y, cost";

  private final Lines scenarios;
  private final Path scenarioFile;
  private final int maxBytes;
  private final Map<String, List<String>> maps = new HashMap<>();

  /** Scenarios on standard input have their maps in the working folder. */
  MovingAi(Lines scenarios, @Nullable Path scenarioFile, int maxBytes) {
    this.scenarios = scenarios;
    this.scenarioFile = scenarioFile == null ? Path.of("-") : scenarioFile;
    this.maxBytes = maxBytes;
    Line header = scenarios.next("the line \"version 1\"");
    if (!header.words().get(0).equalsIgnoreCase("version")) {
      throw header.expected("\"version 1\", which begins a .scen file");
    }
  }

  @Override
  public @Nullable Entry next() {
    return scenarios.hasNext() ? scenario(scenarios.next("a scenario")) : null;
  }

  private Entry scenario(Line line) {
    List<String> words = line.words();
    if (words.size() < 9) {
      throw line.expected(COLUMNS);
    }
    // A map's name may hold spaces, so the numbers are counted from the end.
    List<String> numbers = words.subList(words.size() - 7, words.size());
    String name = String.join(" ", words.subList(1, words.size() - 7));
    List<String> grid = maps.computeIfAbsent(name, key -> readMap(key, line));
    int width = line.number(numbers.get(0), "the width", 1, LONGEST_SIDE);
    int height = line.number(numbers.get(1), "the height", 1, LONGEST_SIDE);
    if (height != grid.size() || width != grid.get(0).length()) {
      throw line.invalid(
          "this scenario is for a map %d wide and %d high, and the map is %d by %d"
              .formatted(width, height, grid.get(0).length(), grid.size()));
    }
    Map<String, ?> puzzle =
        Map.of(
            "type",
            "maze",
            "grid",
            grid,
            "open",
            ".GS",
            "diagonal",
            true,
            "start",
            cell(line, numbers.subList(2, 4), "the start", width, height),
            "goal",
            cell(line, numbers.subList(4, 6), "the goal", width, height));
    if (!numbers.get(6).matches("[0-9]{1,15}(\\.[0-9]{1,30})?")) {
      throw line.invalid("the cost must be like 12.5, not " + UserText.quote(numbers.get(6)));
    }
    String meta = "{\"par\":" + new BigDecimal(numbers.get(6)).toPlainString() + "}";
    return TextFormat.entry(
        line.number(), width * height, id -> Request.of(id, puzzle).withMeta(meta));
  }

  private static Map<String, Integer> cell(
      Line line, List<String> xy, String what, int width, int height) {
    return Map.of(
        "col", line.number(xy.get(0), what + "'s x", 0, width - 1),
        "row", line.number(xy.get(1), what + "'s y", 0, height - 1));
  }

  /** Published scenarios name folders that their users do not have: only the file's name counts. */
  private List<String> readMap(String path, Line scenario) {
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    try (InputStream in = Files.newInputStream(scenarioFile.resolveSibling(name))) {
      return rowsOf(new Lines(in, maxBytes));
    } catch (IOException | InvalidPathException unreadable) {
      throw scenario.invalid("cannot read the map " + UserText.quote(name) + " beside this file");
    } catch (InvalidInput mistake) {
      throw scenario.invalid("in the map " + UserText.quote(name) + ", " + mistake.getMessage());
    }
  }

  private static List<String> rowsOf(Lines lines) {
    Map<String, Integer> sizes = new HashMap<>();
    Line line = lines.next("the header");
    for (; !line.text().strip().equalsIgnoreCase("map"); line = lines.next("the line \"map\"")) {
      String key = line.words().get(0).toLowerCase(Locale.ROOT);
      if (line.words().size() != 2 || !List.of("type", "height", "width").contains(key)) {
        throw line.expected("type, height or width with its value, or map");
      }
      if (!key.equals("type")) {
        sizes.put(key, line.number(line.words().get(1), "the " + key, 1, LONGEST_SIDE));
      }
    }
    Integer height = sizes.get("height");
    Integer width = sizes.get("width");
    if (height == null || width == null) {
      throw line.invalid("the height and the width must come before the map");
    }
    List<String> rows = new ArrayList<>();
    while (rows.size() < height) {
      rows.add(lines.next("row " + (rows.size() + 1) + " of " + height).cells(width));
    }
    lines.expectEnd("the map's " + height + " rows");
    return rows;
  }
}
