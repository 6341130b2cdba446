package dev.clew.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Seeded puzzles of every kind. */
public final class RandomPuzzles {
  private final Random random;

  public RandomPuzzles(long seed) {
    random = new Random(seed);
  }

  public JsonNode maze(int rows, int cols, double walls) {
    StringBuilder cells = new StringBuilder();
    random.doubles((long) rows * cols).forEach(draw -> cells.append(draw < walls ? '#' : '.'));
    cells.setCharAt(random.nextInt(cols), 'S');
    cells.setCharAt(cells.length() - 1 - random.nextInt(cols), 'G');
    return tree(Map.of("type", "maze", "grid", rowsOf(cells.toString(), cols)));
  }

  /** Any split of colours, with a goal at most this many moves away. */
  public JsonNode knights(int moves) {
    List<Character> squares = new ArrayList<>(List.of('*'));
    int black = random.nextInt(25);
    IntStream.range(0, 24).forEach(knight -> squares.add(knight < black ? '1' : '0'));
    Collections.shuffle(squares, random);
    List<String> goal = knightsRows(squares);
    wander(squares, '*', moves, (at, to) -> Math.abs((at / 5 - to / 5) * (at % 5 - to % 5)) == 2);
    return tree(Map.of("type", "knights", "board", knightsRows(squares), "goal", goal));
  }

  /** A board at most this many moves from the standard goal. */
  public JsonNode standardKnights(int moves) {
    List<Character> squares = new ArrayList<>();
    "111110111100*110000100000".chars().forEach(mark -> squares.add((char) mark));
    wander(squares, '*', moves, (at, to) -> Math.abs((at / 5 - to / 5) * (at % 5 - to % 5)) == 2);
    return tree(Map.of("type", "knights", "board", knightsRows(squares)));
  }

  /** Any goal, at most this many moves away. */
  public JsonNode tiles(int rows, int cols, int moves) {
    List<Integer> cells = shuffled(rows * cols);
    List<List<Integer>> goal = rowsOf(List.copyOf(cells), cols);
    wander(
        cells,
        0,
        moves,
        (at, to) -> Math.abs(at / cols - to / cols) + Math.abs(at % cols - to % cols) == 1);
    return tree(Map.of("type", "tiles", "board", rowsOf(cells, cols), "goal", goal));
  }

  /** Twins, partial goals, edges by label and unsolvable ones all turn up. */
  public JsonNode pieces(int positions, int pieces) {
    Map<String, String> start = new TreeMap<>();
    Map<String, String> goal = new TreeMap<>();
    Map<String, Object> ownEdges = new TreeMap<>();
    List<Integer> from = shuffled(positions);
    List<Integer> to = shuffled(positions);
    boolean partial = random.nextInt(3) == 0;
    for (int piece = 0; piece < pieces; piece++) {
      String label = "L" + random.nextInt(pieces);
      start.put("p" + from.get(piece), label);
      ownEdges.put(label, edges(positions));
      if (!partial || random.nextBoolean()) {
        goal.put("p" + to.get(piece), label);
      }
    }
    Object edges = random.nextInt(3) == 0 ? ownEdges : edges(positions);
    return tree(Map.of("type", "pieces", "edges", edges, "start", start, "goal", goal));
  }

  /** A tree, and up to two more edges. */
  private List<List<String>> edges(int positions) {
    List<List<String>> edges = new ArrayList<>();
    for (int edge = 1, end = positions + random.nextInt(3); edge < end; edge++) {
      int one = edge < positions ? edge : random.nextInt(positions);
      edges.add(List.of("p" + one, "p" + random.nextInt(Math.min(edge, positions))));
    }
    return edges;
  }

  private interface Joined {
    boolean test(int at, int to);
  }

  private <T> void wander(List<T> cells, T empty, int moves, Joined joined) {
    for (int move = 0, previous = -1; move < moves; move++) {
      int at = cells.indexOf(empty);
      int back = previous;
      int[] ways =
          IntStream.range(0, cells.size())
              .filter(to -> to != back && joined.test(at, to))
              .toArray();
      Collections.swap(cells, at, ways.length == 0 ? back : ways[random.nextInt(ways.length)]);
      previous = at;
    }
  }

  private List<Integer> shuffled(int count) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(numbers, random);
    return numbers;
  }

  private static List<String> knightsRows(List<Character> squares) {
    StringBuilder text = new StringBuilder();
    squares.forEach(text::append);
    return rowsOf(text.toString(), 5);
  }

  private static List<String> rowsOf(String cells, int cols) {
    return IntStream.range(0, cells.length() / cols)
        .mapToObj(row -> cells.substring(row * cols, (row + 1) * cols))
        .toList();
  }

  private static List<List<Integer>> rowsOf(List<Integer> cells, int cols) {
    return IntStream.range(0, cells.size() / cols)
        .mapToObj(row -> cells.subList(row * cols, (row + 1) * cols))
        .toList();
  }

  private static JsonNode tree(Map<String, ?> puzzle) {
    return Answers.JSON.valueToTree(new TreeMap<>(puzzle));
  }
}
