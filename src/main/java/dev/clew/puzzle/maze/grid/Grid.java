package dev.clew.puzzle.maze.grid;

import dev.clew.puzzle.Scene.Cell;

/**
 * A maze's map, with no start or goal: which cells are open, their costs, and the steps allowed.
 */
public final class Grid {
  /** The most rows, and the most columns. */
  public static final int MAX_SIDE = 4096;

  public final OpenCells cells;
  public final CellCosts costs;
  public final boolean diagonal;

  /** Whether an answer is a cost, not a number of moves. */
  public final boolean weighted;

  /** The units of the general algorithms' costs, and of every search's bounds. */
  public final Metric metric;

  private final GridRow[] rows;

  /**
   * A map whose rows have been packed into {@code cells}.
   *
   * @param hasCosts whether the request gave {@code costs}, even if all of them are 1
   */
  public Grid(
      OpenCells cells, CellCosts costs, GridRow[] rows, boolean diagonal, boolean hasCosts) {
    this.cells = cells;
    this.costs = costs;
    this.rows = rows;
    this.diagonal = diagonal;
    this.weighted = diagonal || hasCosts;
    this.metric = diagonal ? Metric.fitting(size() * costs.greatestCost()) : Metric.STRAIGHT_ONLY;
  }

  public int rows() {
    return cells.rows;
  }

  public int cols() {
    return cells.cols;
  }

  /** The number of cells, walls included. */
  public long size() {
    return (long) cells.rows * cells.cols;
  }

  /** The cell as the request gave it: see {@link CellCosts}. */
  public int valueAt(int row, int col) {
    return rows[row].valueAt(col);
  }

  /** {@link CellCosts#WALL} for a wall. */
  public int costAt(int row, int col) {
    return costs.costOf(valueAt(row, col));
  }

  public boolean isUniform() {
    return costs.leastCost() == costs.greatestCost();
  }

  /** Whether this step may be taken from an open cell. */
  public boolean allows(int row, int col, Step step) {
    if (!step.isDiagonal()) {
      return cells.isOpen(row + step.down, col + step.right);
    }
    int toRow = row + step.down;
    int toCol = col + step.right;
    return diagonal
        && cells.contains(toRow, toCol)
        && Step.isLegal(bit(toRow, col), bit(row, toCol), bit(toRow, toCol));
  }

  private int bit(int row, int col) {
    return cells.bit(cells.startOf(row), col);
  }

  /** A cell as messages name it. */
  public static String describe(Cell cell) {
    return "row " + cell.row() + ", col " + cell.col();
  }
}
