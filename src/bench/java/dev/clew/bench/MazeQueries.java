package dev.clew.bench;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.Atlas;
import dev.clew.puzzle.maze.Maps;
import dev.clew.puzzle.maze.Solving;
import dev.clew.solve.Environment;
import dev.clew.solve.Limits;
import dev.clew.solve.Request;
import dev.clew.solve.Solver;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/**
 * Many queries in one request, beside a request for each: {@code MazeQueries RULES SIDE QUERIES
 * MAP...}. Every search has the share of memory that it has in a service in a 1 GiB container.
 *
 * <p>RULES is straight, diagonal, costs or diagonal-costs; wide in place of costs makes them run
 * from 7 to a million. {@link Atlas} names the maps.
 */
public final class MazeQueries {
  private static final long CONTAINER_HEAP = (1L << 30) * 7 / 10;
  private static final Solver SOLVER =
      Solving.within(
          Limits.forService(CONTAINER_HEAP, new Environment(name -> null)).searchBytes());

  /** The side of a square of one terrain. */
  private static final int PATCH = Integer.getInteger("patch", 16);

  private static final int PASSES = Integer.getInteger("passes", 3);
  private static final int MOST_ASKED_ALONE = 30;

  private MazeQueries() {}

  public static void main(String[] arguments) throws IOException {
    for (String name : List.of(arguments).subList(3, arguments.length)) {
      Random random = new Random(1);
      List<String> map = Atlas.map(name, Integer.parseInt(arguments[1]), random);
      List<List<Cell>> pairs = Atlas.pairs(map, Integer.parseInt(arguments[2]), random);
      compare(name.replaceAll(".*/", ""), puzzle(arguments[0], map, random), pairs);
    }
  }

  private static Map<String, Object> puzzle(String rules, List<String> map, Random random) {
    Map<String, Object> puzzle = new HashMap<>(Map.of("type", "maze", "grid", map, "open", "."));
    puzzle.put("diagonal", rules.startsWith("diagonal"));
    if (rules.endsWith("costs") || rules.endsWith("wide")) {
      puzzle.put("grid", Maps.withTerrain(map, "..~^", PATCH, random));
      puzzle.put(
          "costs",
          rules.endsWith("wide")
              ? Map.of(".", 7, "~", 1000, "^", 1_000_000)
              : Map.of("~", 3, "^", 10));
    }
    return puzzle;
  }

  private static void compare(String name, Map<String, Object> puzzle, List<List<Cell>> pairs) {
    Request batch =
        Request.of("1", puzzle)
            .with("path", "corners")
            .with("queries", pairs.stream().map(Atlas::query).toList());
    int sample = Math.min(MOST_ASKED_ALONE, pairs.size());
    Part.Stats together = null;
    double alone = Double.POSITIVE_INFINITY;
    long expandedAlone = 0;
    for (int pass = 0; pass < PASSES; pass++) {
      Result all = solved(batch);
      if (together == null || all.stats().solveNanos() < together.solveNanos()) {
        together = all.stats();
      }
      long nanos = 0;
      expandedAlone = 0;
      for (int at = 0; at < sample; at++) {
        Map<String, Object> single = new HashMap<>(puzzle);
        single.putAll(Atlas.query(pairs.get(at)));
        Result one = solved(Request.of("1", single).with("path", "corners"));
        if (one.solution().measure()
            != all.part(Part.Answers.class).each().get(at).solution().measure()) {
          throw new IllegalStateException("two costs for " + pairs.get(at) + " on " + name);
        }
        nanos += one.stats().solveNanos();
        expandedAlone += one.stats().expanded();
      }
      alone = Math.min(alone, nanos / 1e3 / sample);
    }
    double each = together.solveNanos() / 1e3 / pairs.size();
    System.out.printf(
        Locale.ROOT,
        "%-20s together %8.1f us, %7d expanded; alone %8.1f us, %7d expanded; %.1fx%n",
        name,
        each,
        together.expanded() / pairs.size(),
        alone,
        expandedAlone / sample,
        alone / each);
  }

  private static Result solved(Request request) {
    Result result = SOLVER.solve(request);
    if (result.status() != Status.SOLVED) {
      throw new IllegalStateException(result.status() + " " + result.error());
    }
    return result;
  }
}
