package dev.clew.client.load;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random puzzles of every kind, as a request's {@code puzzle}. Some have no solution. */
final class SamplePuzzles {
  private static final List<String> GRID = List.of("a", "b", "c", "d", "e", "f", "g", "h", "i");
  private static final List<List<String>> GRID_EDGES =
      Stream.of("ab", "bc", "de", "ef", "gh", "hi", "ad", "dg", "be", "eh", "cf", "fi")
          .map(edge -> List.of(edge.substring(0, 1), edge.substring(1)))
          .toList();

  private SamplePuzzles() {}

  static Map<String, ?> maze(Random random) {
    int side = random.nextInt(16, 65);
    StringBuilder cells = new StringBuilder("S");
    while (cells.length() < side * side - 1) {
      cells.append(random.nextInt(5) == 0 ? '#' : '.');
    }
    return Map.of("type", "maze", "grid", square(cells.append('G').toString(), side));
  }

  static Map<String, ?> knights(Random random) {
    String squares = shuffled("*" + "0".repeat(12) + "1".repeat(12), random);
    return Map.of("type", "knights", "board", square(squares, 5));
  }

  /** With the blank in its place, an even number of swaps keeps a board solvable. */
  static Map<String, ?> tiles(int side, Random random) {
    int count = side * side - 1;
    var tiles = new ArrayList<>(IntStream.rangeClosed(1, count).boxed().toList());
    for (int swaps = 0; swaps < 2 * count; swaps++) {
      int one = random.nextInt(count);
      Collections.swap(tiles, one, (one + random.nextInt(1, count)) % count);
    }
    tiles.add(0);
    return Map.of(
        "type", "tiles", "board", rows(side, row -> tiles.subList(row * side, (row + 1) * side)));
  }

  static Map<String, ?> pieces(Random random) {
    return Map.of(
        "type", "pieces", "edges", GRID_EDGES, "start", places(random), "goal", places(random));
  }

  /** Two rooms of 12 by 6 cells. The door between them needs a key, and each room has a coin. */
  static Map<String, ?> level(Random random) {
    List<String> grid = new ArrayList<>(room("Skcii", 12, 6, 8, random));
    grid.add(shuffled("K" + "#".repeat(11), random));
    grid.addAll(room("Gcii", 12, 6, 8, random));
    var legend = Map.of("k", "key:red", "K", "door:red", "c", "coin", "i", "ice");
    return Map.of("type", "maze", "grid", grid, "legend", legend);
  }

  /** A parking lot of 6 by 6 cells: the car that must leave, and up to eleven others. */
  static Map<String, ?> blocks(Random random) {
    char[] lot = (".".repeat(12) + "AA" + ".".repeat(22)).toCharArray();
    char name = 'B';
    for (int tries = 0; tries < 30 && name <= 'L'; tries++) {
      boolean upright = random.nextBoolean();
      int row = random.nextInt(upright ? 5 : 6);
      int head = 6 * row + random.nextInt(upright ? 6 : 5);
      int tail = head + (upright ? 6 : 1);
      // A car that lay along the way out could never leave it.
      if (lot[head] == '.' && lot[tail] == '.' && (upright || row != 2)) {
        lot[head] = name;
        lot[tail] = name++;
      }
    }
    var goal = Map.of("A", Map.of("row", 2, "col", 4));
    return Map.of(
        "type", "blocks", "grid", square(new String(lot), 6), "goal", goal, "lengthwise", true);
  }

  /** Two boxes in a room of 6 by 6 cells. None starts beside the outer wall. */
  static Map<String, ?> sokoban(Random random) {
    List<String> middle = square(shuffled("@$$..#" + "-".repeat(10), random), 4);
    return Map.of(
        "type",
        "sokoban",
        "grid",
        rows(6, row -> row % 5 == 0 ? "------" : "-" + middle.get(row - 1) + "-"));
  }

  private static List<String> room(String things, int width, int height, int walls, Random random) {
    String floor = ".".repeat(width * height - things.length() - walls);
    String cells = shuffled(things + "#".repeat(walls) + floor, random);
    return rows(height, row -> cells.substring(row * width, (row + 1) * width));
  }

  private static String shuffled(String cells, Random random) {
    var each = new ArrayList<>(List.of(cells.split("", cells.length())));
    Collections.shuffle(each, random);
    return String.join("", each);
  }

  private static Map<String, String> places(Random random) {
    var cells = new ArrayList<>(GRID);
    Collections.shuffle(cells, random);
    return Map.of(
        cells.get(0), "red", cells.get(1), "red", cells.get(2), "blue", cells.get(3), "blue");
  }

  private static List<String> square(String cells, int side) {
    return rows(side, row -> cells.substring(row * side, (row + 1) * side));
  }

  private static <T> List<T> rows(int count, IntFunction<T> row) {
    return IntStream.range(0, count).mapToObj(row).toList();
  }
}
