package dev.clew.puzzle.maze.jump;

import dev.clew.puzzle.maze.astar.Arrival;
import dev.clew.puzzle.maze.astar.Growth;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.search.budget.Budget;

/**
 * Numbers the jump points: the cells just past the end of a wall, where a shortest path can need to
 * turn. Those in one square of eight by eight cells are numbered together, when the first is asked
 * for, so that points near each other on the map are near each other in memory.
 */
public final class JumpPoints {
  /** The number that is kept for a search's start, which may be any cell. */
  static final int START = 0;

  private static final int SIDE = OpenCells.SIDE;

  private final BitLines rows;
  private final Budget budget;
  private final int squaresAcross;

  /**
   * Two longs a square, once it is numbered: a bit for each point, row by row, and the first's
   * number.
   */
  private final long[] squares;

  /** By number: the cell, as an {@link Arrival}. */
  private int[] cells = new int[2 * Long.SIZE];

  private int count = 1;

  public JumpPoints(Grid grid, BitLines rows, Budget budget) {
    this.rows = rows;
    this.budget = budget;
    squaresAcross = OpenCells.covering(grid.cols());
    squares = budget.newLongs(2 * squaresAcross * OpenCells.covering(grid.rows()));
  }

  /** For a search that wants every point at once. None may have been asked for yet. */
  public void numberAll() {
    for (int square = 0; square < squares.length / 2; square++) {
      number(2 * square, square / squaresAcross * SIDE, square % squaresAcross * SIDE);
    }
  }

  /** The points that have been numbered, and {@link #START}. */
  public int size() {
    return count;
  }

  /** Every number so far is below this. */
  int capacity() {
    return cells.length;
  }

  public int rowOf(int point) {
    return Arrival.row(cells[point]);
  }

  public int colOf(int point) {
    return Arrival.col(cells[point]);
  }

  void startAt(int row, int col) {
    cells[START] = Arrival.of(row, col, Step.U);
  }

  /** The number of a cell that is a jump point. */
  public int at(int row, int col) {
    int square = 2 * ((row >> 3) * squaresAcross + (col >> 3));
    if (squares[square] == 0) {
      number(square, row & -SIDE, col & -SIDE);
    }
    long earlier = (1L << (((row & 7) << 3) | (col & 7))) - 1;
    return (int) squares[square + 1] + Long.bitCount(squares[square] & earlier);
  }

  private void number(int square, int top, int left) {
    long points = 0;
    for (int line = 0; line < SIDE; line++) {
      points |= (rows.besideCornersFrom(rows.cell(top + line, left)) & 0xFF) << (line * SIDE);
    }
    squares[square] = points;
    squares[square + 1] = count;
    if (count + Long.SIZE > cells.length) {
      cells = Growth.doubled(cells, budget);
    }
    for (; points != 0; points &= points - 1) {
      int place = Long.numberOfTrailingZeros(points);
      cells[count++] = Arrival.of(top + (place >> 3), left + (place & 7), Step.U);
    }
    budget.spend(SIDE);
  }
}
