package dev.clew.format.text.maze;

import dev.clew.format.Entry;
import dev.clew.format.text.source.Line;
import dev.clew.format.text.source.TextLines;
import dev.clew.format.text.source.TextOptions;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.maze.grid.Grid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A Moving AI {@code .map} file: a header, then rows in which steps may be diagonal. */
public record OctileMap(List<String> rows) {
  private static final String PASSABLE = ".GS";

  /** A map with no scenarios, whose start and goal the options give. */
  public static Entry read(TextLines lines, TextOptions options) {
    options.allowOnly("a Moving AI map", "--start", "--goal");
    OctileMap map = parse(lines);
    Map<String, Integer> start = TextOptions.cellOf(options.start());
    Map<String, Integer> goal = TextOptions.cellOf(options.goal());
    if (start == null || goal == null) {
      throw new InvalidInput(
          null,
          "this is a Moving AI map, which has no start or goal; give --start ROW,COL and --goal"
              + " ROW,COL, or solve its .scen file");
    }
    return Entry.of(1, map.cells(), map.puzzle(Map.of("start", start, "goal", goal)));
  }

  static OctileMap parse(TextLines lines) {
    Map<String, Integer> sizes = new HashMap<>();
    Line line = lines.next("the header");
    for (; !line.raw().strip().equalsIgnoreCase("map"); line = lines.next("the line \"map\"")) {
      String key = line.words().get(0).toLowerCase(Locale.ROOT);
      if (line.words().size() != 2 || !List.of("type", "height", "width").contains(key)) {
        throw line.expected("type, height or width with its value, or map");
      }
      if (!key.equals("type")) {
        sizes.put(key, line.number(line.words().get(1), "the " + key, 1, Grid.MAX_SIDE));
      }
    }
    Integer height = sizes.get("height");
    Integer width = sizes.get("width");
    if (height == null || width == null) {
      throw line.invalid("the height and the width must come before the map");
    }
    List<String> rows = new ArrayList<>();
    while (rows.size() < height) {
      Line row = lines.next("row " + (rows.size() + 1) + " of " + height);
      rows.add(row.cells(width).toUpperCase(Locale.ROOT));
    }
    lines.expectEnd("the map's " + height + " rows");
    return new OctileMap(rows);
  }

  int width() {
    return rows.get(0).length();
  }

  int cells() {
    return rows.size() * width();
  }

  /** A request's {@code puzzle}, with these further fields. */
  Map<String, Object> puzzle(Map<String, ?> ends) {
    Map<String, Object> puzzle = new HashMap<>(ends);
    puzzle.putAll(Map.of("type", "maze", "grid", rows, "open", PASSABLE, "diagonal", true));
    return puzzle;
  }
}
