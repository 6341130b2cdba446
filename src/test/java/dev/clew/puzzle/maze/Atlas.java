package dev.clew.puzzle.maze;

import dev.clew.puzzle.Scene.Cell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Maps by name, and queries on them, for benchmarks. */
public final class Atlas {
  private Atlas() {}

  /**
   * Rows of {@code .} and {@code #}.
   *
   * @param name the path of a Moving AI {@code .map}; or a kind and a size, such as {@code
   *     scattered-10} (percent of walls), {@code rooms-8}, {@code corridors-2}, {@code loops-8}
   *     (corridors with gaps in their walls), {@code streets-0}, {@code fences-0} or {@code
   *     serpentine-0}
   * @param side of a generated map
   */
  public static List<String> map(String name, int side, Random random) throws IOException {
    if (name.endsWith(".map")) {
      return Files.readAllLines(Path.of(name)).stream()
          .skip(4)
          .map(row -> row.replaceAll("[^.]", "#"))
          .toList();
    }
    String[] kindAndSize = name.split("-", 2);
    int size = Integer.parseInt(kindAndSize[1]);
    return switch (kindAndSize[0]) {
      case "scattered" -> Maps.scattered(side, side, size / 100.0, random);
      case "rooms" -> Maps.rooms(side, side, size, random);
      case "corridors" -> Maps.corridors(side, side, size, random);
      case "loops" -> Maps.withGaps(Maps.corridors(side, side, size, random), 2000, random);
      case "streets" -> Maps.streets(side, side, random);
      case "fences" -> Maps.fences(side, side, random);
      case "serpentine" -> Maps.serpentine(side, side);
      default -> throw new IllegalArgumentException("no such kind of map: " + name);
    };
  }

  /** Random pairs of cells that are joined, from the largest region of a few that it tries. */
  public static List<List<Cell>> pairs(List<String> map, int count, Random random) {
    int[] largest = {};
    int cols = map.get(0).length();
    boolean[] seen = new boolean[map.size() * cols];
    for (int tries = 0; tries < 100; tries++) {
      int[] region = regionOf(random.nextInt(seen.length), map, seen);
      largest = region.length > largest.length ? region : largest;
    }
    List<List<Cell>> pairs = new ArrayList<>();
    while (pairs.size() < count) {
      int from = largest[random.nextInt(largest.length)];
      int to = largest[random.nextInt(largest.length)];
      pairs.add(List.of(new Cell(from / cols, from % cols), new Cell(to / cols, to % cols)));
    }
    return pairs;
  }

  private static int[] regionOf(int origin, List<String> map, boolean[] seen) {
    int cols = map.get(0).length();
    if (seen[origin] || map.get(origin / cols).charAt(origin % cols) == '#') {
      return new int[0];
    }
    int[] region = new int[seen.length];
    int size = 0;
    region[size++] = origin;
    seen[origin] = true;
    for (int at = 0; at < size; at++) {
      for (int[] step : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        int row = region[at] / cols + step[0];
        int col = region[at] % cols + step[1];
        if (row >= 0
            && row < map.size()
            && col >= 0
            && col < cols
            && !seen[row * cols + col]
            && map.get(row).charAt(col) != '#') {
          seen[row * cols + col] = true;
          region[size++] = row * cols + col;
        }
      }
    }
    return Arrays.copyOf(region, size);
  }

  /** A pair as a query, or as the two fields of a puzzle. */
  public static Map<String, Object> query(List<Cell> pair) {
    return Map.of("start", cell(pair.get(0)), "goal", cell(pair.get(1)));
  }

  static Map<String, Integer> cell(Cell cell) {
    return Map.of("row", cell.row(), "col", cell.col());
  }
}
