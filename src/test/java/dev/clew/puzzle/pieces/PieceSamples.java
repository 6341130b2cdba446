package dev.clew.puzzle.pieces;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.testing.Answers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Large puzzles for tests and benchmarks. Positions and labels are numbers. */
public final class PieceSamples {
  private PieceSamples() {}

  /**
   * A rectangle of like pieces that goes from the top left corner of a grid to the bottom right.
   */
  public static JsonNode crossing(int rows, int cols, int high, int wide) {
    IntUnaryOperator start = piece -> piece / wide * cols + piece % wide;
    return puzzle(
        grid(rows, cols),
        placed(high * wide, start, piece -> 0),
        placed(high * wide, piece -> rows * cols - 1 - start.applyAsInt(piece), piece -> 0));
  }

  /** One piece crosses a square grid that others fill, but for the far corner. */
  public static JsonNode throughACrowd(int side) {
    int last = side * side - 1;
    return puzzle(grid(side, side), placed(last, piece -> piece, piece -> piece), Map.of(last, 0));
  }

  /** On a complete graph, each label changes places with the next. */
  public static JsonNode swappingPairs(int positions, int pieces, int ofEachLabel) {
    return puzzle(
        edges(positions, (one, other) -> true),
        placed(pieces, piece -> piece, piece -> piece / ofEachLabel),
        placed(pieces, piece -> piece, piece -> piece / ofEachLabel ^ 1));
  }

  /** Distinct pieces on a grid, whose goal is where a long random walk has taken them. */
  public static JsonNode scrambled(int rows, int cols, int pieces, Random random) {
    return scrambled(grid(rows, cols), rows * cols, pieces, random);
  }

  /** The same on a random tree. */
  public static JsonNode scrambledTree(int positions, int pieces, Random random) {
    int[] parents =
        IntStream.range(0, positions).map(to -> random.nextInt(Math.max(1, to))).toArray();
    return scrambled(
        edges(positions, (one, other) -> parents[other] == one), positions, pieces, random);
  }

  private static JsonNode scrambled(
      List<List<Integer>> edges, int positions, int pieces, Random random) {
    List<Integer> places = new ArrayList<>(IntStream.range(0, positions).boxed().toList());
    Collections.shuffle(places, random);
    Map<Integer, Integer> start = placed(pieces, places::get, piece -> piece);
    Map<Integer, Integer> goal = new TreeMap<>(start);
    for (int move = 0; move < 200_000; move++) {
      List<Integer> edge = edges.get(random.nextInt(edges.size()));
      int from = random.nextInt(2);
      if (goal.containsKey(edge.get(from)) && !goal.containsKey(edge.get(1 - from))) {
        goal.put(edge.get(1 - from), goal.remove(edge.get(from)));
      }
    }
    return puzzle(edges, start, goal);
  }

  private static List<List<Integer>> grid(int rows, int cols) {
    return edges(
        rows * cols, (one, other) -> other == one + cols || (other == one + 1 && other % cols > 0));
  }

  private static List<List<Integer>> edges(int positions, BiPredicate<Integer, Integer> joined) {
    List<List<Integer>> edges = new ArrayList<>();
    for (int one = 0; one < positions; one++) {
      for (int other = one + 1; other < positions; other++) {
        if (joined.test(one, other)) {
          edges.add(List.of(one, other));
        }
      }
    }
    return edges;
  }

  private static Map<Integer, Integer> placed(
      int pieces, IntUnaryOperator position, IntUnaryOperator label) {
    Map<Integer, Integer> placement = new TreeMap<>();
    for (int piece = 0; piece < pieces; piece++) {
      placement.put(position.applyAsInt(piece), label.applyAsInt(piece));
    }
    return placement;
  }

  private static JsonNode puzzle(Object edges, Object start, Object goal) {
    return Answers.JSON.valueToTree(
        Map.of("type", "pieces", "edges", edges, "start", start, "goal", goal));
  }
}
