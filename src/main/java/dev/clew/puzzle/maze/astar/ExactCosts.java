package dev.clew.puzzle.maze.astar;

import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Metric;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Search;

/**
 * A grid's costs as whole numbers that put its paths in their true order. Where all cells cost the
 * same, each counts as 1. Sums may overflow where cells are dear: see {@link RadixHeap}.
 */
public final class ExactCosts {
  public final Grid grid;
  public final Metric metric;

  /** A heuristic counts no cell as dearer than this, or one step could raise a key too far. */
  final int cap;

  /** What a heuristic may assume of every cell. */
  final int least;

  public ExactCosts(Grid grid) {
    this.grid = grid;
    int greatest = grid.isUniform() ? 1 : grid.costs.greatestCost();
    metric = grid.diagonal ? Metric.ordering(grid.size() * greatest) : Metric.STRAIGHT_ONLY;
    cap =
        (int)
            Math.min(
                greatest,
                Long.divideUnsigned(RadixHeap.GREATEST_RISE, metric.diagonal()) - greatest);
    least = Math.min(cap, grid.costs.leastCost());
  }

  /** The cost of entering an open cell. It is multiplied by the step's length in the metric. */
  public int at(int row, int col) {
    return grid.isUniform() ? 1 : grid.costAt(row, col);
  }

  /** Records the bound that A* has proved, once its keys have risen this far from the start's. */
  public void proveRise(double rise, Trip trip, Search search) {
    long distance = trip.goals().distanceFrom(trip.start().row(), trip.start().col(), metric);
    double cost = (rise + (double) least * distance) / metric.straight();
    trip.proveAtLeast(grid.isUniform() ? cost * grid.costs.leastCost() : cost, search);
  }
}
