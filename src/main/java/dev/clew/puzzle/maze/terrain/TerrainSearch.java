package dev.clew.puzzle.maze.terrain;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.frontier.Arrival;
import dev.clew.puzzle.maze.frontier.OpenList;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Metric;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Outcome;
import dev.clew.search.Search;

/**
 * The cheapest way over cells of different costs: A* that settles each cell once, with a bucket
 * queue. It keeps one byte a cell, the step by which the cell was entered; costs live only in the
 * queue.
 */
public final class TerrainSearch {
  /** With the dearest step, a larger factor could raise a key by more than a long can hold. */
  private static final int GREATEST_ESTIMATE_FACTOR = 40_000;

  private static final int STEPS_PER_ENTRY = 3;

  private final Trip trip;
  private final Grid grid;
  private final Search search;
  private final BitLines lines;

  /** The open cells to which a cheaper way may yet be found. */
  private final BitLines improvable;

  private final Metric metric;
  private final int estimateFactor;
  private final OpenList open;

  /** By row and column: zero until the cell is settled, then one more than its step's code. */
  private final byte[][] enteredBy;

  public TerrainSearch(Trip trip, Search search) {
    this.trip = trip;
    this.grid = trip.grid();
    this.search = search;
    lines = BitLines.rowsOf(grid.cells, search);
    improvable = BitLines.rowsOf(grid.cells, search);
    metric = Metric.finest(trip.grid().diagonal);
    estimateFactor = Math.min(grid.costs.leastCost(), GREATEST_ESTIMATE_FACTOR);
    long greatestRise = (grid.costs.greatestCost() + estimateFactor) * Metric.FINEST.diagonal();
    open = new OpenList(greatestRise, search);
    // A row at a time, because clearing all of the largest map at once would delay a stop.
    enteredBy = new byte[grid.cells.rows][];
    for (int row = 0; row < enteredBy.length; row++) {
      search.budget().reserve(grid.cells.cols);
      enteredBy[row] = new byte[grid.cells.cols];
    }
  }

  public Outcome solve() {
    open.add(0, Arrival.of(trip.start().row(), trip.start().col(), Step.U));
    try {
      while (open.advance()) {
        long key = open.leastKey();
        int arrival = (int) open.removeLeast();
        search.budget().spend(STEPS_PER_ENTRY);
        if (settle(key, arrival)) {
          return Outcome.optimal(trace(new Cell(Arrival.row(arrival), Arrival.col(arrival))));
        }
      }
      return Outcome.exhausted();
    } finally {
      double least =
          open.floor() / metric.straight()
              + estimateFactor
                  * (double)
                      trip.goals().distanceFrom(trip.start().row(), trip.start().col(), metric)
                  / metric.straight();
      trip.proveAtLeast(least, search);
    }
  }

  /** True at the goal. */
  private boolean settle(long key, int arrival) {
    int row = Arrival.row(arrival);
    int col = Arrival.col(arrival);
    if (enteredBy[row][col] != 0) {
      return false;
    }
    enteredBy[row][col] = (byte) (Arrival.step(arrival).code + 1);
    if (trip.goals().contains(row, col)) {
      return true;
    }
    search.countExpansions(1, 0);
    int cell = lines.cell(row, col);
    improvable.close(cell);
    long estimate = estimate(row, col);
    for (int steps = stepsWorthTaking(cell); steps != 0; steps &= steps - 1) {
      Step step = Step.of(Integer.numberOfTrailingZeros(steps));
      int toRow = row + step.down;
      int toCol = col + step.right;
      long change = estimate(toRow, toCol) - estimate;
      long stepCost = grid.costAt(toRow, toCol) * metric.lengthOf(step);
      open.add(key + stepCost + change, Arrival.of(toRow, toCol, step));
      // With straight steps alone none raises the key less than one toward the goal does.
      if (change < 0 && !trip.grid().diagonal) {
        improvable.close(cell + lines.offset(step));
      }
    }
    return false;
  }

  /** A bit for each step's code. Testing the steps in turn would take a branch for each. */
  private int stepsWorthTaking(int cell) {
    int steps = improvable.straightStepsFrom(cell);
    if (trip.grid().diagonal) {
      steps |= improvable.diagonalStepsFrom(cell) & lines.stepsFrom(cell);
    }
    return steps;
  }

  private long estimate(int row, int col) {
    return estimateFactor * trip.goals().distanceFrom(row, col, metric);
  }

  private int[] trace(Cell goal) {
    int length = 0;
    for (Cell cell = goal; !cell.equals(trip.start()); cell = before(cell)) {
      length++;
    }
    int[] moves = search.budget().newInts(length);
    for (Cell cell = goal; length > 0; cell = before(cell)) {
      moves[--length] = stepInto(cell).code;
    }
    return moves;
  }

  private Cell before(Cell cell) {
    search.budget().spend(1);
    Step step = stepInto(cell);
    return new Cell(cell.row() - step.down, cell.col() - step.right);
  }

  private Step stepInto(Cell cell) {
    return Step.of(enteredBy[cell.row()][cell.col()] - 1);
  }
}
