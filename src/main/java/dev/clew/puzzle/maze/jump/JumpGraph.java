package dev.clew.puzzle.maze.jump;

import dev.clew.puzzle.maze.astar.Arrival;
import dev.clew.puzzle.maze.astar.CanonicalSteps;
import dev.clew.puzzle.maze.astar.ExactCosts;
import dev.clew.puzzle.maze.astar.Growth;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Metric;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.search.budget.Budget;

/**
 * The jump points of a map, and the jumps between them. It is built as searches ask for it, so one
 * search scans no more of the map than it needs, and later searches scan nothing twice.
 *
 * <p>A jump point is a cell just past the end of a wall, where a path of {@link CanonicalSteps} can
 * turn. A jump is a sweep and then a straight run, found by scanning 63 cells at a time.
 *
 * <pre>
 * a jump:  | length, 38 bits | the point it ends on, 24 bits | its last step, 2 bits |
 * </pre>
 */
final class JumpGraph {
  /** Ends a list of jumps. */
  static final long END = 0;

  static final int HEADING_BITS = 2;
  private static final int LENGTH_SHIFT = 26;

  final BitLines rows;

  /** The same as {@link #rows} where no step is diagonal, since no run is then vertical. */
  final BitLines columns;

  private final boolean diagonal;
  private final Metric metric;
  private final Budget budget;

  /** By point: its cell, as an {@link Arrival}. Point 0 is kept for a search's start. */
  private int[] cells = new int[64];

  private int points = 1;

  /** A hash table from cells to points, with linear probing. */
  private int[] slots = new int[2 * cells.length];

  /** By point and heading: where its jumps begin, or 0 before they are scanned. */
  private int[] firstJump = new int[cells.length << HEADING_BITS];

  private long[] jumps = new long[256];
  private int jumpsEnd = 1;

  JumpGraph(ExactCosts costs, BitLines rows, Budget budget) {
    this.rows = rows;
    this.diagonal = costs.grid.diagonal;
    this.columns = diagonal ? BitLines.columnsOf(costs.grid.cells, budget) : rows;
    this.metric = costs.metric;
    this.budget = budget;
  }

  static long lengthOf(long jump) {
    return jump >>> LENGTH_SHIFT;
  }

  static int pointOf(long jump) {
    return ((int) jump & ((1 << LENGTH_SHIFT) - 1)) >>> HEADING_BITS;
  }

  static int headingOf(long jump) {
    return (int) jump & ((1 << HEADING_BITS) - 1);
  }

  /** Every point so far is below this. */
  int capacity() {
    return cells.length;
  }

  int rowOf(int point) {
    return Arrival.row(cells[point]);
  }

  int colOf(int point) {
    return Arrival.col(cells[point]);
  }

  long jumpAt(int place) {
    return jumps[place];
  }

  /** Makes this cell point 0. */
  void startAt(int row, int col) {
    cells[0] = Arrival.of(row, col, Step.U);
  }

  /** Where the jumps from point 0 begin. They last only until the next scan. */
  int jumpsFromStart() {
    int row = rowOf(0);
    int col = colOf(0);
    jumpsEnd = scan(row, col, Step.legalAmong(rows.openAround(rows.cell(row, col)), diagonal));
    return jumpsEnd;
  }

  /** Where the jumps begin that go on from a point, which was entered by this straight step. */
  int jumpsFrom(int point, int heading) {
    int first = firstJump[(point << HEADING_BITS) | heading];
    if (first == 0) {
      int open = rows.openAround(rows.cell(rowOf(point), colOf(point)));
      first = scan(rowOf(point), colOf(point), CanonicalSteps.after(heading, open, diagonal));
      firstJump[(point << HEADING_BITS) | heading] = first;
    }
    return first;
  }

  private int scan(int row, int col, int steps) {
    int first = jumpsEnd;
    for (int left = steps; left != 0; left &= left - 1) {
      Step step = Step.of(Integer.numberOfTrailingZeros(left));
      if (CanonicalSteps.sweeps(step, diagonal)) {
        sweep(row, col, step);
      } else {
        run(row, col, 0, step);
      }
    }
    append(END);
    return first;
  }

  /** Takes this step for as long as it can, and runs in two directions from each cell. */
  private void sweep(int fromRow, int fromCol, Step step) {
    Step one = diagonal ? Step.toward(step.down, 0) : Step.L;
    Step other = diagonal ? Step.toward(0, step.right) : Step.R;
    int row = fromRow;
    int col = fromCol;
    long length = 0;
    do {
      row += step.down;
      col += step.right;
      length += metric.lengthOf(step);
      run(row, col, length, one);
      run(row, col, length, other);
    } while (allows(row, col, step));
  }

  boolean allows(int row, int col, Step step) {
    return (Step.legalAmong(rows.openAround(rows.cell(row, col)), true) & step.bit()) != 0;
  }

  /** Adds a jump to the first point straight ahead, unless a wall comes before it. */
  private void run(int row, int col, long lengthSoFar, Step step) {
    BitLines lines = step.down == 0 ? rows : columns;
    int cell = step.down == 0 ? rows.cell(row, col) : columns.cell(col, row);
    int sign = step.down + step.right;
    int run = sign > 0 ? lines.toWallOrOpeningAfter(cell) : lines.toWallOrOpeningBefore(cell);
    budget.spend(1 + (run >> 8));
    if (lines.bit(cell + run * sign) != 0) {
      long point = pointAt(Arrival.of(row + run * step.down, col + run * step.right, Step.U));
      long length = lengthSoFar + run * metric.straight();
      append((length << LENGTH_SHIFT) | (point << HEADING_BITS) | step.code);
    }
  }

  private void append(long jump) {
    if (jumpsEnd == jumps.length) {
      jumps = Growth.doubled(jumps, budget);
    }
    jumps[jumpsEnd++] = jump;
  }

  private int pointAt(int cell) {
    int slot = slotOf(cell);
    if (slots[slot] != 0) {
      return slots[slot];
    }
    cells[points] = cell;
    slots[slot] = points++;
    if (points == cells.length) {
      grow();
    }
    return points - 1;
  }

  private int slotOf(int cell) {
    int slot = (cell * 0x9E3779B1) >>> Integer.numberOfLeadingZeros(slots.length - 1);
    while (slots[slot] != 0 && cells[slots[slot]] != cell) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void grow() {
    cells = Growth.doubled(cells, budget);
    firstJump = Growth.doubled(firstJump, budget);
    budget.release((long) Integer.BYTES * slots.length);
    slots = budget.newInts(2 * cells.length);
    for (int point = 1; point < points; point++) {
      slots[slotOf(cells[point])] = point;
      budget.spend(1);
    }
  }
}
