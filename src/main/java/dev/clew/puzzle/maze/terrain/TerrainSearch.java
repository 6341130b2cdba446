package dev.clew.puzzle.maze.terrain;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.astar.Arrival;
import dev.clew.puzzle.maze.astar.CornerPath;
import dev.clew.puzzle.maze.astar.ExactCosts;
import dev.clew.puzzle.maze.astar.GridHeuristic;
import dev.clew.puzzle.maze.astar.Landmarks;
import dev.clew.puzzle.maze.astar.RadixHeap;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Goals;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;

/**
 * The cheapest way over cells of different costs: A* that settles each cell once. It keeps one byte
 * a cell, the step by which the cell was entered; costs live only in the frontier. One instance
 * serves any number of trips on its map, one at a time.
 */
public final class TerrainSearch {
  private static final int STEPS_PER_CELL = 6;

  private final ExactCosts costs;
  private final Grid grid;
  private final Budget budget;
  private final BitLines lines;
  private final BitLines unsettled;
  private final RadixHeap frontier;
  private final QueuedKeys queued;

  /**
   * By row and column, for settled cells: a step's code. A row is made when it is first reached.
   */
  private final byte[][] enteredBy;

  public TerrainSearch(ExactCosts costs, BitLines lines, Budget budget) {
    this.costs = costs;
    this.grid = costs.grid;
    this.lines = lines;
    this.budget = budget;
    unsettled = lines.copy(budget);
    frontier = new RadixHeap(budget);
    queued = new QueuedKeys(grid.size(), budget);
    enteredBy = new byte[grid.rows()][];
  }

  /** The cheapest way, for a trip that is known to have one. */
  public CornerPath solve(Trip trip, Landmarks landmarks, Search search) {
    unsettled.resetTo(lines, budget);
    queued.clear();
    frontier.clear();
    GridHeuristic heuristic = new GridHeuristic(trip, costs, landmarks);
    frontier.add(0, Arrival.of(trip.start().row(), trip.start().col(), Step.U));
    try {
      while (!frontier.isEmpty()) {
        int arrival = frontier.removeLeast();
        if (settle(arrival, trip.goals(), heuristic, search)) {
          return trace(trip.start(), new Cell(Arrival.row(arrival), Arrival.col(arrival)));
        }
      }
      throw new IllegalArgumentException("the trip has no solution");
    } finally {
      costs.proveRise(frontier.floor(), trip, search);
    }
  }

  /** True at a goal. */
  private boolean settle(int arrival, Goals goals, GridHeuristic heuristic, Search search) {
    int row = Arrival.row(arrival);
    int col = Arrival.col(arrival);
    int cell = lines.cell(row, col);
    if (unsettled.bit(cell) == 0) {
      return false;
    }
    if (enteredBy[row] == null) {
      budget.reserve(grid.cols());
      enteredBy[row] = new byte[grid.cols()];
    }
    enteredBy[row][col] = (byte) Arrival.code(arrival);
    if (goals.contains(row, col)) {
      return true;
    }
    search.countExpansions(1, STEPS_PER_CELL);
    int steps = unsettled.openAround(cell) & Step.legalAmong(lines.openAround(cell), grid.diagonal);
    unsettled.close(cell);
    long floor = frontier.lastKey();
    long soFar = floor - heuristic.at(row, col);
    for (; steps != 0; steps &= steps - 1) {
      Step step = Step.of(Integer.numberOfTrailingZeros(steps));
      int toRow = row + step.down;
      int toCol = col + step.right;
      long key =
          soFar + costs.at(toRow, toCol) * costs.metric.lengthOf(step) + heuristic.at(toRow, toCol);
      if (queued.improves(cell + lines.offset(step), key, floor)) {
        frontier.add(key, Arrival.of(toRow, toCol, step));
      }
    }
    return false;
  }

  private CornerPath trace(Cell start, Cell goal) {
    CornerPath.Backward way = new CornerPath.Backward(goal, budget);
    while (way.row() != start.row() || way.col() != start.col()) {
      Step step = Step.of(enteredBy[way.row()][way.col()]);
      way.comesFrom(way.row() - step.down, way.col() - step.right);
    }
    return way.finish();
  }
}
