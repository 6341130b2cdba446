package dev.clew.puzzle.maze.astar;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.budget.Budget;
import java.util.ArrayList;
import java.util.List;

/**
 * Distances from a few cells to all others (Goldberg and Harrelson's ALT). By the triangle
 * inequality, the difference of two cells' distances is a lower bound on the way between them.
 * Unlike the straight-line distance, that bound knows about walls and terrain.
 */
public final class Landmarks {
  /** A new landmark is chosen among about this many cells. */
  private static final int CANDIDATES = 4096;

  /** A lower bound on the way from a cell to the goals, without the low {@link #shift} bits. */
  @SuppressWarnings("ArrayRecordComponent") // Shared, and never compared.
  record Bound(int[] distances, int sign, int offset) {
    int at(int cell) {
      return sign * distances[cell] + offset;
    }
  }

  /** It numbers the cells. */
  final BitLines lines;

  final int shift;

  private final ExactCosts costs;
  private final Budget budget;
  private final List<int[]> tables = new ArrayList<>();

  public Landmarks(ExactCosts costs, BitLines lines, Budget budget) {
    this.costs = costs;
    this.lines = lines;
    this.budget = budget;
    this.shift = DistanceSweep.shiftFor(costs);
  }

  public int size() {
    return tables.size();
  }

  /** While landmarks are being added, as much again is needed for one more. */
  public long bytesEach() {
    return (long) lines.size() * Integer.BYTES;
  }

  public static long stepsEach(Grid grid) {
    return grid.size() * DistanceSweep.stepsPerCell(grid.isUniform());
  }

  /** Adds landmarks. The very first is chosen among the cells that are joined to {@code seed}. */
  public void add(int count, Cell seed) {
    budget.reserve(count * bytesEach());
    long bytesLeft = budget.bytesLeft();
    DistanceSweep sweep = new DistanceSweep(costs, lines, budget);
    for (int added = 0; added < count; added++) {
      int[] table = new int[lines.size()];
      if (tables.isEmpty()) {
        sweep.measure(numberOf(seed), table);
      }
      int landmark = remotest(tables.isEmpty() ? List.of(table) : tables, numberOf(seed));
      sweep.measure(landmark, table);
      tables.add(table);
    }
    budget.release(bytesLeft - budget.bytesLeft());
  }

  /**
   * A good landmark is far from its nearest fellow, and on the map's rim: far from the furthest.
   */
  private int remotest(List<int[]> known, int otherwise) {
    int[] first = known.get(0);
    int stride = first.length / CANDIDATES + 1;
    int best = otherwise;
    double bestScore = 0;
    for (int cell = 0; cell < first.length; cell++) {
      if (first[cell] < DistanceSweep.FAR) {
        double score = remoteness(known, cell);
        if (score > bestScore) {
          bestScore = score;
          best = cell;
        }
        cell += stride - 1;
      }
    }
    return best;
  }

  private double remoteness(List<int[]> known, int cell) {
    int nearest = DistanceSweep.FAR;
    int furthest = 0;
    for (int[] table : known) {
      nearest = Math.min(nearest, table[cell]);
      furthest = Math.max(furthest, table[cell]);
    }
    budget.spend(known.size());
    return (double) nearest * furthest * furthest;
  }

  /** True proves that the trip has a solution. False proves nothing. */
  public boolean join(Trip trip) {
    return !tables.isEmpty()
        && reaches(trip.start())
        && trip.goals().cells().stream().anyMatch(this::reaches);
  }

  private boolean reaches(Cell cell) {
    return tables.get(0)[numberOf(cell)] < DistanceSweep.FAR;
  }

  /** A bound from each landmark. Those that are highest at the trip's start come first. */
  List<Bound> boundsFor(Trip trip) {
    int start = numberOf(trip.start());
    List<Bound> bounds = new ArrayList<>();
    for (int[] table : tables) {
      int nearest = DistanceSweep.FAR;
      int furthest = 0;
      for (Cell goal : trip.goals().cells()) {
        nearest = Math.min(nearest, table[numberOf(goal)]);
        furthest = Math.max(furthest, table[numberOf(goal)]);
      }
      budget.spend(trip.goals().cells().size());
      // Over terrain the way back differs, so a table bounds only ways that lead away from it.
      boolean toward = costs.grid.isUniform() && table[start] > furthest;
      bounds.add(toward ? new Bound(table, 1, -furthest) : new Bound(table, -1, nearest));
    }
    bounds.sort((one, other) -> Integer.compare(other.at(start), one.at(start)));
    return bounds;
  }

  private int numberOf(Cell cell) {
    return lines.cell(cell.row(), cell.col());
  }
}
