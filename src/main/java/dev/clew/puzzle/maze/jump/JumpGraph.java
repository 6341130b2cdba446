package dev.clew.puzzle.maze.jump;

import dev.clew.puzzle.maze.astar.CanonicalSteps;
import dev.clew.puzzle.maze.astar.Growth;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.search.budget.Budget;

/**
 * The jumps between a map's {@link JumpPoints}. It is built as searches ask for it, so one search
 * scans no more of the map than it needs, and later searches scan nothing twice.
 *
 * <p>A jump follows {@link CanonicalSteps}: a sweep and then a straight run, which is found by
 * scanning 64 cells at a time. It is stored as the point where it ends, above the two bits of its
 * last step.
 */
final class JumpGraph {
  /** Ends a list of jumps. No jump leads to the start. */
  static final int END = JumpPoints.START;

  static final int HEADING_BITS = 2;

  final JumpPoints points;
  final BitLines rows;

  /** The same as {@link #rows} where no step is diagonal, since no run is then vertical. */
  final BitLines columns;

  private final RunStops rowStops;
  private final RunStops columnStops;
  private final boolean diagonal;
  private final Budget budget;

  /** By jump: where the list of those that go on from it begins, or 0 before they are scanned. */
  private int[] onward = new int[0];

  private int[] jumps = new int[256];
  private int jumpsEnd = 1;

  JumpGraph(Grid grid, BitLines rows, Budget budget) {
    this.points = new JumpPoints(grid, rows, budget);
    this.rows = rows;
    this.diagonal = grid.diagonal;
    this.columns = diagonal ? BitLines.columnsOf(grid.cells, budget) : rows;
    this.rowStops = new RunStops(rows, grid.rows(), budget);
    this.columnStops = diagonal ? new RunStops(columns, grid.cols(), budget) : rowStops;
    this.budget = budget;
  }

  int jumpAt(int place) {
    return jumps[place];
  }

  /** Where the jumps from the start begin. They last only until the next scan. */
  int jumpsFromStart() {
    int row = points.rowOf(JumpPoints.START);
    int col = points.colOf(JumpPoints.START);
    jumpsEnd = scan(row, col, Step.legalAmong(rows.openAround(rows.cell(row, col)), diagonal));
    return jumpsEnd;
  }

  /** Where the jumps begin that go on from this one. */
  int jumpsAfter(int jump) {
    int first = onward[jump];
    if (first == 0) {
      int row = points.rowOf(jump >> HEADING_BITS);
      int col = points.colOf(jump >> HEADING_BITS);
      int open = rows.openAround(rows.cell(row, col));
      first = scan(row, col, CanonicalSteps.after(jump & (Step.STRAIGHT - 1), open, diagonal));
      onward[jump] = first;
    }
    return first;
  }

  private int scan(int row, int col, int steps) {
    int first = jumpsEnd;
    for (int left = steps; left != 0; left &= left - 1) {
      Step step = Step.of(Integer.numberOfTrailingZeros(left));
      if (CanonicalSteps.sweeps(step, diagonal)) {
        sweep(row, col, step);
      } else if (step.down == 0) {
        runAlongRow(row, col, step.right);
      } else {
        runAlongColumn(row, col, step.down);
      }
    }
    append(END);
    while (onward.length < points.capacity() << HEADING_BITS) {
      onward = Growth.doubled(onward, budget);
    }
    return first;
  }

  /** Takes this step for as long as it can, and runs in two directions from each cell. */
  private void sweep(int fromRow, int fromCol, Step step) {
    int row = fromRow;
    int col = fromCol;
    do {
      row += step.down;
      col += step.right;
      runAlongRow(row, col, diagonal ? step.right : -1);
      if (diagonal) {
        runAlongColumn(row, col, step.down);
      } else {
        runAlongRow(row, col, 1);
      }
    } while (rows.allows(rows.cell(row, col), step));
    budget.spend(2L * Math.abs(row - fromRow));
  }

  /** Adds a jump to the first point straight ahead, unless a wall comes before it. */
  private void runAlongRow(int row, int col, int right) {
    int toCol = rowStops.pointFrom(row, col, right);
    if (toCol >= 0) {
      append((points.at(row, toCol) << HEADING_BITS) | Step.toward(0, right).code);
    }
  }

  private void runAlongColumn(int row, int col, int down) {
    int toRow = columnStops.pointFrom(col, row, down);
    if (toRow >= 0) {
      append((points.at(toRow, col) << HEADING_BITS) | Step.toward(down, 0).code);
    }
  }

  private void append(int jump) {
    if (jumpsEnd == jumps.length) {
      jumps = Growth.doubled(jumps, budget);
    }
    jumps[jumpsEnd++] = jump;
  }
}
