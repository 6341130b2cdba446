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
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The cheapest way over cells of different costs: A* that settles each cell once. It keeps one byte
 * a cell, the step by which the cell was entered; costs live only in the frontier. One instance
 * serves any number of trips on its map, one at a time.
 */
public final class TerrainSearch {
  /** What the budget is charged for settling a cell. */
  public static final int STEPS_PER_CELL = 6;

  /** By the step into a cell: the steps on to cells that the one before has by a straight step. */
  private static final int[] BESIDE_PARENT =
      IntStream.range(0, Step.ALL).map(TerrainSearch::besideParent).toArray();

  private final ExactCosts costs;
  private final Grid grid;
  private final Budget budget;
  private final BitLines lines;

  /** The open cells to which a cheaper way may yet be found. */
  private final BitLines improvable;

  private final RadixHeap frontier;
  private final QueuedKeys queued;

  /** By row and column, zero until the cell is settled, then one more than its step's code. */
  private final byte[][] enteredBy;

  public TerrainSearch(ExactCosts costs, BitLines lines, Budget budget) {
    this.costs = costs;
    this.grid = costs.grid;
    this.lines = lines;
    this.budget = budget;
    improvable = lines.copy(budget);
    frontier = new RadixHeap(budget);
    queued = new QueuedKeys(grid.size(), budget);
    enteredBy = new byte[grid.rows()][];
  }

  /** The cheapest way, for a trip that is known to have one. */
  public CornerPath solve(Trip trip, Landmarks landmarks, Search search) {
    improvable.resetTo(lines, budget);
    queued.clear();
    frontier.clear();
    GridHeuristic heuristic = new GridHeuristic(trip, costs, landmarks);
    for (byte[] row : enteredBy) {
      if (row != null) {
        Arrays.fill(row, (byte) 0);
      }
    }
    budget.spend(grid.size() >> 9);
    if (settle(
        Arrival.of(trip.start().row(), trip.start().col(), Step.U),
        0,
        trip.goals(),
        heuristic,
        search)) {
      return trace(trip.start(), trip.start());
    }
    try {
      while (!frontier.isEmpty()) {
        int arrival = frontier.removeLeast();
        if (settle(
            arrival, BESIDE_PARENT[Arrival.code(arrival)], trip.goals(), heuristic, search)) {
          return trace(trip.start(), new Cell(Arrival.row(arrival), Arrival.col(arrival)));
        }
      }
      throw new IllegalArgumentException("the trip has no solution");
    } finally {
      costs.proveRise(frontier.floor(), trip, search);
    }
  }

  /** Takes every step from a cell, but for the needless ones. True at a goal. */
  private boolean settle(
      int arrival, int needless, Goals goals, GridHeuristic heuristic, Search search) {
    int row = Arrival.row(arrival);
    int col = Arrival.col(arrival);
    if (enteredBy[row] == null) {
      budget.reserve(grid.cols());
      enteredBy[row] = new byte[grid.cols()];
    }
    if (enteredBy[row][col] != 0) {
      return false;
    }
    enteredBy[row][col] = (byte) (Arrival.code(arrival) + 1);
    if (goals.contains(row, col)) {
      return true;
    }
    search.countExpansions(1, STEPS_PER_CELL);
    int cell = lines.cell(row, col);
    int open = improvable.openAround(cell);
    int legal = Step.legalAmong(grid.diagonal ? lines.openAround(cell) : open, grid.diagonal);
    improvable.close(cell);
    queueSteps(row, col, open & legal & ~needless, heuristic);
    return false;
  }

  private void queueSteps(int row, int col, int steps, GridHeuristic heuristic) {
    long floor = frontier.lastKey();
    long estimate = heuristic.at(row, col);
    for (int left = steps; left != 0; left &= left - 1) {
      Step step = Step.of(Integer.numberOfTrailingZeros(left));
      int toRow = row + step.down;
      int toCol = col + step.right;
      int next = lines.cell(toRow, toCol);
      long change = heuristic.at(toRow, toCol) - estimate;
      long key = floor + costs.at(toRow, toCol) * costs.metric.lengthOf(step) + change;
      if (heuristic.isManhattan()) {
        // No later step into that cell can raise a key less than one toward the goal does.
        if (change < 0) {
          improvable.close(next);
        }
      } else if (!queued.improves(next, key, floor)) {
        continue;
      }
      frontier.add(key, Arrival.of(toRow, toCol, step));
    }
  }

  private static int besideParent(int arrivalCode) {
    Step arrival = Step.of(arrivalCode);
    int steps = 0;
    for (Step step : Step.values()) {
      if (Math.abs(arrival.down + step.down) + Math.abs(arrival.right + step.right) == 1) {
        steps |= step.bit();
      }
    }
    return steps;
  }

  private CornerPath trace(Cell start, Cell goal) {
    CornerPath.Backward way = new CornerPath.Backward(goal, budget);
    while (way.row() != start.row() || way.col() != start.col()) {
      Step step = Step.of(enteredBy[way.row()][way.col()] - 1);
      way.comesFrom(way.row() - step.down, way.col() - step.right);
    }
    return way.finish();
  }
}
