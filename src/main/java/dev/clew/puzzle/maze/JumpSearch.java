package dev.clew.puzzle.maze;

import dev.clew.search.Outcome;
import dev.clew.search.PagedLongs;
import dev.clew.search.Search;
import java.util.Arrays;

/**
 * The shortest way with diagonal steps over cells of one cost: jump point search (Harabor and
 * Grastien), with no preprocessing.
 *
 * <p>Among equally short paths it follows only those that take diagonal steps as early as they can.
 * Such a path is a run of diagonal steps, then a run of straight ones, and it turns only just past
 * the end of a wall. So A* queues only those cells, the jump points, and finds them by scanning a
 * row or a column many cells at a time.
 */
final class JumpSearch {
  private static final Metric METRIC = Metric.FINEST;
  private static final int NO_STOP = 0;
  private static final int STEPS_PER_ENTRY = 3;

  private final Maze maze;
  private final Search search;
  private final Lines rows;
  private final Lines columns;
  private final int goalRow;
  private final int goalCol;
  private final OpenList open;
  private final long[] closed;

  /** The expanded jump points. Each, like a queued one, is its parent's index and an arrival. */
  private final PagedLongs points;

  private int latest = -1;

  JumpSearch(Maze maze, Search search) {
    this.maze = maze;
    this.search = search;
    Blocks blocks = maze.grid.blocks;
    rows = Lines.rowsOf(blocks, search);
    columns = Lines.columnsOf(blocks, search);
    goalRow = maze.goal.row();
    goalCol = maze.goal.col();
    open = new OpenList(2 * METRIC.across(blocks.rows, blocks.cols), search);
    search.reserve(rows.size() / Byte.SIZE);
    closed = new long[rows.size() / Long.SIZE + 1];
    points = new PagedLongs(search);
  }

  Outcome solve() {
    open.add(0, Arrival.of(maze.start.row(), maze.start.col(), Step.U));
    try {
      while (open.advance()) {
        long key = open.leastKey();
        long point = open.removeLeast();
        search.spend(STEPS_PER_ENTRY);
        if (close(key, point)) {
          return Outcome.shortest(trace());
        }
      }
      return Outcome.exhausted();
    } finally {
      maze.proveRise(
          open.floor() * maze.grid.legend.leastCost(), maze.grid.legend.leastCost(), search);
    }
  }

  /** True at the goal. */
  private boolean close(long key, long point) {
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

  private void leaveStart(int row, int col, long cost) {
    for (Step step : Step.values()) {
      if (step.isDiagonal()) {
        runDiagonally(row, col, cost, step);
      } else {
        runStraight(row, col, cost, step);
      }
    }
  }

  /** Goes straight on, and round the end of a wall on either side. */
  private void goOn(int row, int col, long cost, Step heading) {
    runStraight(row, col, cost, heading);
    int cell = rows.cell(row, col);
    for (int sign = -1; sign <= 1; sign += 2) {
      Step turn = Step.toward(sign * heading.right, sign * heading.down);
      int beside = cell + rows.offset(turn);
      if (rows.bit(beside) > rows.bit(beside - rows.offset(heading))) {
        runStraight(row, col, cost, turn);
        Step aslant = Step.toward(heading.down + turn.down, heading.right + turn.right);
        runDiagonally(row, col, cost, aslant);
      }
    }
  }

  private void runDiagonally(int fromRow, int fromCol, long fromCost, Step step) {
    Step vertical = Step.toward(step.down, 0);
    Step horizontal = Step.toward(0, step.right);
    int row = fromRow;
    int col = fromCol;
    long cost = fromCost;
    while (rows.allows(rows.cell(row, col), step)) {
      row += step.down;
      col += step.right;
      cost += METRIC.diagonal();
      if (row == goalRow && col == goalCol) {
        queue(row, col, cost, step);
        return;
      }
      runStraight(row, col, cost, vertical);
      runStraight(row, col, cost, horizontal);
    }
  }

  private void runStraight(int row, int col, long cost, Step step) {
    int run =
        step.down == 0
            ? stepsToStop(rows, row, col, step.right, goalRow, goalCol)
            : stepsToStop(columns, col, row, step.down, goalCol, goalRow);
    if (run != NO_STOP) {
      queue(row + run * step.down, col + run * step.right, cost + run * METRIC.straight(), step);
    }
  }

  /** How far along a line the goal or the next jump point is; no stop where a wall comes first. */
  private int stepsToStop(
      Lines lines, int line, int position, int sign, int goalLine, int goalPosition) {
    int cell = lines.cell(line, position);
    int run = sign > 0 ? lines.toWallOrOpeningAfter(cell) : lines.toWallOrOpeningBefore(cell);
    search.spend(1 + (run >> 8));
    int toGoal = (goalPosition - position) * sign;
    if (line == goalLine && toGoal > 0 && toGoal < run) {
      return toGoal;
    }
    return run * lines.bit(cell + run * sign);
  }

  private void queue(int row, int col, long cost, Step step) {
    if (!isClosed(rows.cell(row, col))) {
      search.spend(1);
      open.add(
          cost + estimate(row, col), ((long) latest << Integer.SIZE) | Arrival.of(row, col, step));
    }
  }

  private long estimate(int row, int col) {
    return METRIC.across(goalRow - row, goalCol - col);
  }

  private int[] trace() {
    int length = 0;
    for (int point = latest; point != 0; point = parentOf(point)) {
      length += Math.max(Math.abs(rowsJumped(point)), Math.abs(colsJumped(point)));
      search.spend(1);
    }
    int[] moves = search.newMoves(length);
    for (int point = latest; point != 0; point = parentOf(point)) {
      length = writeJump(rowsJumped(point), colsJumped(point), moves, length);
      search.spend(2);
    }
    return moves;
  }

  /**
   * Writes the diagonal run and then the straight one, ending before {@code end}; returns where
   * they begin.
   */
  private static int writeJump(int down, int right, int[] moves, int end) {
    int high = Math.abs(down);
    int wide = Math.abs(right);
    int turn = end - Math.abs(high - wide);
    int begin = turn - Math.min(high, wide);
    Step straight = high > wide ? Step.toward(down, 0) : Step.toward(0, right);
    Arrays.fill(moves, begin, turn, Step.toward(down, right).code);
    Arrays.fill(moves, turn, end, straight.code);
    return begin;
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
