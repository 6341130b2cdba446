package dev.clew.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.puzzle.maze.Maps;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.Limits;
import dev.clew.solve.Request;
import dev.clew.solve.Solver;
import dev.clew.tables.Tables;
import dev.clew.testing.Answers;
import dev.clew.testing.RandomPuzzles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;

/** Generated puzzles for the benchmarks that range over all kinds. */
final class Samples {
  private Samples() {}

  /** As {@code clew solve --threads 1} has it, once every kind has been through every algorithm. */
  static Solver seasonedSolver() {
    Limits limits = Limits.forCommand();
    Solver solver =
        new Solver(
            limits,
            new Tables(Tables.defaultFolder(), limits.tableBytes(), Tables.Listener.SILENT));
    RandomPuzzles random = new RandomPuzzles(1);
    for (int round = 0; round < 50; round++) {
      for (JsonNode puzzle :
          List.of(
              random.maze(6, 6, 0.2),
              random.knights(6),
              random.tiles(3, 3, 9),
              random.pieces(7, 3))) {
        Request request = request(puzzle).withMaxMoves(10);
        Algorithm.ALL.forEach(algorithm -> solver.solve(request.withAlgorithm(algorithm)));
      }
    }
    return solver;
  }

  static Request request(JsonNode puzzle) {
    return (Request) Answers.read("{'puzzle': " + puzzle + "}");
  }

  /** From corner to corner, with a way cleared at each so that scattered walls do not shut it. */
  static JsonNode maze(List<String> map, Map<String, ?> options) {
    List<String> rows = new ArrayList<>(map);
    for (int edge = 0; edge < 3; edge++) {
      int last = rows.size() - 1 - edge;
      rows.set(edge, "..." + rows.get(edge).substring(3));
      rows.set(last, rows.get(last).substring(0, rows.get(last).length() - 3) + "...");
    }
    Map<String, Object> puzzle = new HashMap<>(options);
    puzzle.putAll(Map.of("type", "maze", "grid", rows, "start", Map.of("row", 0, "col", 0)));
    puzzle.put("goal", Map.of("row", rows.size() - 1, "col", rows.get(0).length() - 1));
    return Answers.JSON.valueToTree(puzzle);
  }

  static JsonNode corridors(int side) {
    return maze(Maps.corridors(side, side, 2, new Random(side)), Map.of());
  }

  /** Distinct pieces on the first positions, of which the goal swaps the first two. */
  static JsonNode swap(int positions, int pieces, IntBinaryOperator edgeIfOne) {
    List<List<Integer>> edges = new ArrayList<>();
    for (int one = 0; one < positions; one++) {
      for (int other = one + 1; other < positions; other++) {
        if (edgeIfOne.applyAsInt(one, other) == 1) {
          edges.add(List.of(one, other));
        }
      }
    }
    Map<Integer, Integer> start = new HashMap<>();
    for (int piece = 0; piece < pieces; piece++) {
      start.put(piece, piece);
    }
    Map<Integer, Integer> goal = new HashMap<>(start);
    goal.putAll(Map.of(0, 1, 1, 0));
    return Answers.JSON.valueToTree(
        Map.of("type", "pieces", "edges", edges, "start", start, "goal", goal));
  }

  /** The moves between two cells of a grid, for {@link #swap}. */
  static IntBinaryOperator grid(int cols) {
    return (one, other) ->
        Math.abs(one / cols - other / cols) + Math.abs(one % cols - other % cols);
  }
}
