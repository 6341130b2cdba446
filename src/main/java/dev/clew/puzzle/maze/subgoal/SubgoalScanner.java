package dev.clew.puzzle.maze.subgoal;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.jump.JumpPoints;
import dev.clew.search.budget.Budget;
import java.util.Arrays;

/**
 * Finds the edges of a subgoal graph (Uras, Koenig and Hernández). The subgoals are the {@link
 * JumpPoints}. Two cells are neighbours if the shortest ways between them, were there no walls,
 * meet no wall and no other subgoal. Every shortest way has an equal that goes from neighbour to
 * neighbour.
 *
 * <p>Those ways fill a parallelogram. So a scan sweeps along one side and runs along the other, and
 * no run goes as far as the one before it was stopped.
 */
final class SubgoalScanner {
  private static final Step[] DIAGONAL_SWEEPS = {Step.DL, Step.DR, Step.UL, Step.UR};
  private static final Step[] STRAIGHT_SWEEPS = {Step.D, Step.U};

  final JumpPoints points;

  private final boolean diagonal;
  private final BitLines rows;
  private final Budget budget;

  // The open cells that are no subgoals.
  private final BitLines plainRows;
  private final BitLines plainColumns;

  /** How far the runs from the scanned cell itself went, by their steps' codes. */
  private final int[] clearances = new int[Step.STRAIGHT];

  /** The subgoals that the last scan found: at most a few for each row, so they are not counted. */
  int[] found = new int[64];

  private int count;

  SubgoalScanner(Grid grid, BitLines rows, BitLines columns, Budget budget) {
    this.diagonal = grid.diagonal;
    this.rows = rows;
    this.budget = budget;
    points = new JumpPoints(grid, rows, budget);
    points.numberAll();
    plainRows = rows.withoutCorners(budget);
    plainColumns = diagonal ? columns.withoutCorners(budget) : plainRows;
  }

  /** Finds the subgoals where a way from this cell enters the graph, and returns how many. */
  int entriesFrom(Cell cell) {
    if (plainRows.bit(rows.cell(cell.row(), cell.col())) != 0) {
      return scan(cell.row(), cell.col(), true);
    }
    found[0] = points.at(cell.row(), cell.col());
    return 1;
  }

  /** Finds a subgoal's neighbours below it and to its right, so that each edge is found once. */
  int laterNeighboursOf(int point) {
    return scan(points.rowOf(point), points.colOf(point), false);
  }

  private int scan(int row, int col, boolean allRound) {
    count = 0;
    clearances[Step.L.code] = run(row, col, Step.L, Integer.MAX_VALUE);
    count = allRound ? count : 0;
    clearances[Step.R.code] = run(row, col, Step.R, Integer.MAX_VALUE);
    if (diagonal) {
      clearances[Step.D.code] = run(row, col, Step.D, Integer.MAX_VALUE);
      clearances[Step.U.code] = allRound ? run(row, col, Step.U, Integer.MAX_VALUE) : 0;
    }
    Step[] sweeps = diagonal ? DIAGONAL_SWEEPS : STRAIGHT_SWEEPS;
    for (int at = 0; at < (allRound ? sweeps.length : sweeps.length / 2); at++) {
      sweep(row, col, sweeps[at]);
    }
    return count;
  }

  private void sweep(int fromRow, int fromCol, Step step) {
    Step one = diagonal ? Step.toward(0, step.right) : Step.L;
    Step other = diagonal ? Step.toward(step.down, 0) : Step.R;
    int oneLimit = clearances[one.code];
    int otherLimit = clearances[other.code];
    int row = fromRow;
    int col = fromCol;
    while (rows.allows(rows.cell(row, col), step)) {
      row += step.down;
      col += step.right;
      if (plainRows.bit(rows.cell(row, col)) == 0) {
        add(row, col);
        break;
      }
      oneLimit = run(row, col, one, oneLimit);
      otherLimit = run(row, col, other, otherLimit);
    }
    budget.spend(2 + Math.abs(row - fromRow));
  }

  /** Goes to the first wall or subgoal, if that is nearer than the limit. Returns the new limit. */
  private int run(int row, int col, Step step, int limit) {
    int length =
        step.down == 0
            ? plainRows.stepsToClosed(rows.cell(row, col), step.right)
            : plainColumns.stepsToClosed(plainColumns.cell(col, row), step.down);
    if (length >= limit) {
      return limit;
    }
    int toRow = row + length * step.down;
    int toCol = col + length * step.right;
    if (rows.bit(rows.cell(toRow, toCol)) != 0) {
      add(toRow, toCol);
    }
    return length;
  }

  private void add(int row, int col) {
    if (count == found.length) {
      found = Arrays.copyOf(found, 2 * count);
    }
    found[count++] = points.at(row, col);
  }
}
