package dev.clew.bench;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.maze.Atlas;
import dev.clew.puzzle.maze.MazeStrategy;
import dev.clew.puzzle.maze.astar.CornerPath;
import dev.clew.puzzle.maze.astar.ExactCosts;
import dev.clew.puzzle.maze.flood.Bands;
import dev.clew.puzzle.maze.flood.CorridorTree;
import dev.clew.puzzle.maze.flood.TwoWayFlood;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Goals;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.puzzle.maze.jump.JumpSearch;
import dev.clew.puzzle.maze.read.MazeReader;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Each method for a plain maze alone, beside {@code auto}, which chooses among them: {@code
 * MazeMethods SIDE MAP...}. It prints microseconds of processor time for a query, and apart from
 * them the time to read the map. {@link Atlas} names the maps.
 */
public final class MazeMethods {
  private static final int QUERIES = 20;
  private static final int PASSES = 25;

  private MazeMethods() {}

  public static void main(String[] arguments) throws IOException {
    System.out.printf("%-20s %8s %8s %8s %8s %8s%n", "", "read", "auto", "flood", "tree", "jumps");
    for (String name : List.of(arguments).subList(1, arguments.length)) {
      Random random = new Random(2);
      List<String> map = Atlas.map(name, Integer.parseInt(arguments[0]), random);
      Field puzzle = Field.named("puzzle", Map.of("grid", map, "open", "."));
      Grid grid = MazeReader.read(puzzle, budget()).grid();
      List<Trip> trips =
          Atlas.pairs(map, QUERIES, random).stream()
              .map(pair -> new Trip(grid, pair.get(0), new Goals(pair.subList(1, 2))))
              .toList();
      boolean isTree = tree(trips.get(0), new Search(budget())) != null;
      System.out.printf(
          Locale.ROOT,
          "%-20s %8.1f %8.1f %8.1f %8.1f %8.1f%n",
          name.replaceAll(".*/", ""),
          micros(trips, (trip, search) -> MazeReader.read(puzzle, search.budget())),
          micros(trips, (trip, search) -> new MazeStrategy(trip, search).solve()),
          micros(trips, (trip, search) -> new TwoWayFlood(trip, search).solve(1)),
          isTree ? micros(trips, MazeMethods::tree) : Double.NaN,
          micros(trips, MazeMethods::jumps));
    }
  }

  private static int @Nullable [] tree(Trip trip, Search search) {
    OpenCells cells = trip.grid().cells;
    CornerPath way = CorridorTree.solve(trip, Bands.Crossing.of(cells, search.budget()), search);
    return way == null ? null : way.moves(search.budget());
  }

  private static void jumps(Trip trip, Search search) {
    Budget budget = search.budget();
    ExactCosts costs = new ExactCosts(trip.grid());
    BitLines lines = BitLines.rowsOf(trip.grid().cells, budget);
    new JumpSearch(costs, lines, budget).begin(trip, search).within(Long.MAX_VALUE).moves(budget);
  }

  /** The best pass, of as many as fit in 150 ms. */
  private static double micros(List<Trip> trips, BiConsumer<Trip, Search> method) {
    long best = Long.MAX_VALUE;
    long total = 0;
    for (int pass = 0; pass < PASSES && total < 150_000_000; pass++) {
      long began = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      trips.forEach(trip -> method.accept(trip, new Search(budget())));
      long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - began;
      best = Math.min(best, nanos);
      total += nanos;
    }
    return best / 1e3 / trips.size();
  }

  private static Budget budget() {
    return Budget.of(60_000, 1 << 30);
  }
}
