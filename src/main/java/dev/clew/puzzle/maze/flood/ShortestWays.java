package dev.clew.puzzle.maze.flood;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Search;
import dev.clew.search.analysis.OptimalPaths;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts the shortest ways of straight steps to a single goal. A flood from the goal tells which
 * steps lead nearer to it, so the count visits only cells that lie on those ways.
 */
public final class ShortestWays {
  private static final int STEPS_PER_CELL = 8;

  private ShortestWays() {}

  /** For a trip whose shortest way is known to have this many steps. */
  public static OptimalPaths count(Trip trip, int length, Search search) {
    OpenCells grid = trip.grid().cells;
    Cell start = trip.start();
    Planes planes = new Planes(grid.open.length, search);
    DetourFlood flood = DetourFlood.toward(start, grid, trip.goals().first(), planes, search);
    for (int detours = 0; flood.gainAt(start) + 2 * detours <= length; detours++) {
      while (flood.waiting() > 0) {
        flood.spread(grid.open);
      }
      flood.beginNextLevel();
    }
    search.countExpansions(flood.settled(), 0);
    // The cells that are as many steps along, each with the number of ways to it.
    Map<Cell, Long> layer = Map.of(start, 1L);
    long ways = 1;
    // Every way so far goes on to the goal, so their number never falls.
    for (int step = 0; step < length && ways < OptimalPaths.MANY; step++) {
      search.countExpansions(layer.size(), (long) layer.size() * STEPS_PER_CELL);
      Map<Cell, Long> next = new HashMap<>();
      ways = 0;
      for (Map.Entry<Cell, Long> reached : layer.entrySet()) {
        Cell cell = reached.getKey();
        for (Step onward : flood.stepsNearer(cell)) {
          Cell to = new Cell(cell.row() + onward.down, cell.col() + onward.right);
          next.merge(to, reached.getValue(), Long::sum);
          ways += reached.getValue();
        }
      }
      layer = next;
    }
    List<Integer> firstMoves =
        flood.stepsNearer(start).stream().map(step -> step.code).sorted().toList();
    return new OptimalPaths(Math.min(ways, OptimalPaths.MANY), firstMoves);
  }
}
