package dev.clew.client;

import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.Request;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The kinds of request that a load is made of, each generated afresh. */
public enum Sample {
  /** 16 to 64 cells a side, a fifth of them walls. Some have no way through. */
  MAZE,
  /** Any board of twelve knights a colour. */
  KNIGHTS,
  /** A scrambled 8-puzzle. */
  TILES,
  /** Two red and two blue pieces on a grid of three by three. */
  PIECES,
  /** A 24-puzzle by IDA*, which keeps a worker of the slow lane busy until its timeout of 1 s. */
  SLOW;

  private static final List<String> GRID = List.of("a", "b", "c", "d", "e", "f", "g", "h", "i");
  private static final List<List<String>> GRID_EDGES =
      Stream.of("ab", "bc", "de", "ef", "gh", "hi", "ad", "dg", "be", "eh", "cf", "fi")
          .map(edge -> List.of(edge.substring(0, 1), edge.substring(1)))
          .toList();

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Request request(String id, Random random) {
    return switch (this) {
      case MAZE -> Request.of(id, maze(random));
      case KNIGHTS -> Request.of(id, knights(random));
      case TILES -> Request.of(id, tiles(3, random));
      case PIECES -> Request.of(id, pieces(random));
      case SLOW ->
          Request.of(id, tiles(5, random)).withAlgorithm(Algorithm.IDASTAR).withTimeoutMs(1000);
    };
  }

  private static Map<String, ?> maze(Random random) {
    int side = random.nextInt(16, 65);
    StringBuilder cells = new StringBuilder("S");
    while (cells.length() < side * side - 1) {
      cells.append(random.nextInt(5) == 0 ? '#' : '.');
    }
    return Map.of("type", "maze", "grid", square(cells.append('G').toString(), side));
  }

  private static Map<String, ?> knights(Random random) {
    var squares = new ArrayList<>(List.of("*"));
    squares.addAll(Collections.nCopies(12, "0"));
    squares.addAll(Collections.nCopies(12, "1"));
    Collections.shuffle(squares, random);
    return Map.of("type", "knights", "board", square(String.join("", squares), 5));
  }

  /** With the blank in its place, an even number of swaps keeps a board solvable. */
  private static Map<String, ?> tiles(int side, Random random) {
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

  private static Map<String, ?> pieces(Random random) {
    return Map.of(
        "type", "pieces", "edges", GRID_EDGES, "start", places(random), "goal", places(random));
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
