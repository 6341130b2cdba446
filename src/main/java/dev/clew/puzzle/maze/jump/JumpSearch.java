package dev.clew.puzzle.maze.jump;

import dev.clew.puzzle.maze.frontier.Arrival;
import dev.clew.puzzle.maze.frontier.OpenList;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Metric;
import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.store.PagedLongs;
import java.util.Arrays;

/**
 * The shortest way over cells of one cost: jump point search (Harabor and Grastien), with no
 * preprocessing.
 *
 * <p>Open ground has many equally short paths, and it follows only those that take one kind of step
 * as early as they can. Such a path is a sweep of those steps and then a straight run, and it
 * begins a new sweep only just past the end of a wall. So A* queues only those cells, the jump
 * points, and finds them by scanning a line many cells at a time. A subclass says which steps
 * sweep.
 */
public abstract sealed class JumpSearch permits DiagonalJumps, StraightJumps {
  private static final int STEPS_PER_ENTRY = 3;

  final Search search;
  final BitLines rows;
  private final Trip trip;
  private final Metric metric;
  private final int goalRow;
  private final int goalCol;
  private final OpenList open;
  private final long[] closed;

  /** The expanded jump points. Each, like a queued one, is its parent's index and an arrival. */
  private final PagedLongs points;

  private int latest = -1;

  JumpSearch(Trip trip, Search search) {
    this.trip = trip;
    this.search = search;
    OpenCells blocks = trip.grid().cells;
    rows = BitLines.rowsOf(blocks, search);
    metric = Metric.finest(trip.grid().diagonal);
    goalRow = trip.goals().first().row();
    goalCol = trip.goals().first().col();
    open = new OpenList(2 * metric.across(blocks.rows, blocks.cols), search);
    search.budget().reserve(rows.size() / Byte.SIZE);
    closed = new long[rows.size() / Long.SIZE + 1];
    points = new PagedLongs(search.budget());
  }

  /** Queues the jump points in every direction. */
  abstract void leaveStart(int row, int col, long cost);

  /** Queues the jump points round the end of a wall, which is on the side that {@code turn} is. */
  abstract void turn(int row, int col, long cost, Step heading, Step turn);

  /** Queues the first jump point straight ahead, if it comes before a wall. */
  abstract void run(int row, int col, long cost, Step step);

  /**
   * Writes a jump's sweep and run so that they end before {@code end}; returns where they begin.
   */
  abstract int writeJump(int down, int right, int[] moves, int end);

  abstract int movesInJump(int down, int right);

  public final Outcome solve() {
    open.add(0, Arrival.of(trip.start().row(), trip.start().col(), Step.U));
    try {
      while (open.advance()) {
        if (closeLeast()) {
          return Outcome.optimal(trace());
        }
      }
      return Outcome.exhausted();
    } finally {
      int cellCost = trip.grid().costs.leastCost();
      double least = open.floor() + estimate(trip.start().row(), trip.start().col());
      trip.proveAtLeast(cellCost * least / metric.straight(), search);
    }
  }

  /** True at the goal. */
  private boolean closeLeast() {
    long key = open.leastKey();
    long point = open.removeLeast();
    search.budget().spend(STEPS_PER_ENTRY);
    int row = Arrival.row((int) point);
    int col = Arrival.col((int) point);
    int cell = rows.cell(row, col);
    if (isClosed(cell)) {
      return false;
    }
    closed[cell >> 6] |= 1L << cell;
    points.set(++latest, point);
    if (row == goalRow && col == goalCol) {
      return true;
    }
    search.countExpansions(1, 0);
    long cost = key - estimate(row, col);
    if (latest == 0) {
      leaveStart(row, col, cost);
    } else {
      goOn(row, col, cost, Arrival.step((int) point));
    }
    return false;
  }

  private boolean isClosed(int cell) {
    return (closed[cell >> 6] & (1L << cell)) != 0;
  }

  private void goOn(int row, int col, long cost, Step heading) {
    run(row, col, cost, heading);
    for (int sign = -1; sign <= 1; sign += 2) {
      Step turn = Step.toward(sign * heading.right, sign * heading.down);
      int beside = rows.cell(row, col) + rows.offset(turn);
      if (rows.bit(beside) > rows.bit(beside - rows.offset(heading))) {
        turn(row, col, cost, heading, turn);
      }
    }
  }

  /** Takes this step for as long as it can, and runs in two directions from each cell. */
  final void sweep(int fromRow, int fromCol, long fromCost, Step step, Step first, Step second) {
    int row = fromRow;
    int col = fromCol;
    long cost = fromCost;
    while ((rows.stepsFrom(rows.cell(row, col)) & step.bit()) != 0) {
      row += step.down;
      col += step.right;
      cost += metric.lengthOf(step);
      if (row == goalRow && col == goalCol) {
        queue(row, col, cost, step);
        return;
      }
      run(row, col, cost, first);
      run(row, col, cost, second);
    }
  }

  /** Queues the goal or the next jump point along a line of these, unless a wall comes first. */
  final void runAlong(BitLines lines, int cell, int row, int col, long cost, Step step) {
    int sign = step.down + step.right;
    int run = sign > 0 ? lines.toWallOrOpeningAfter(cell) : lines.toWallOrOpeningBefore(cell);
    search.budget().spend(1 + (run >> 8));
    if (step.down == 0 ? row == goalRow : col == goalCol) {
      int toGoal = (goalRow - row + goalCol - col) * sign;
      run = toGoal > 0 ? Math.min(run, toGoal) : run;
    }
    if (lines.bit(cell + run * sign) != 0) {
      queue(row + run * step.down, col + run * step.right, cost + run * metric.straight(), step);
    }
  }

  private void queue(int row, int col, long cost, Step step) {
    if (!isClosed(rows.cell(row, col))) {
      search.budget().spend(1);
      long point = ((long) latest << Integer.SIZE) | Arrival.of(row, col, step);
      open.add(cost + estimate(row, col), point);
    }
  }

  private long estimate(int row, int col) {
    return metric.across(goalRow - row, goalCol - col);
  }

  private int[] trace() {
    int length = 0;
    for (int point = latest; point != 0; point = parentOf(point)) {
      length += movesInJump(rowsJumped(point), colsJumped(point));
      search.budget().spend(1);
    }
    int[] moves = search.budget().newInts(length);
    for (int point = latest; point != 0; point = parentOf(point)) {
      length = writeJump(rowsJumped(point), colsJumped(point), moves, length);
      search.budget().spend(2);
    }
    return moves;
  }

  /** Writes a step some times so that they end before {@code end}; returns where they begin. */
  static int write(Step step, int times, int[] moves, int end) {
    Arrays.fill(moves, end - times, end, step.code);
    return end - times;
  }

  private int parentOf(int point) {
    return (int) (points.get(point) >>> Integer.SIZE);
  }

  private int rowsJumped(int point) {
    return Arrival.row((int) points.get(point)) - Arrival.row((int) points.get(parentOf(point)));
  }

  private int colsJumped(int point) {
    return Arrival.col((int) points.get(point)) - Arrival.col((int) points.get(parentOf(point)));
  }
}
