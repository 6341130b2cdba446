package dev.clew.puzzle.sokoban.board;

/**
 * Numbers a level's cells row by row. A border of extra cells gives every cell of the level four
 * neighbours, so no loop tests for an edge. One border column serves as both left and right.
 */
public record CellGrid(int rows, int cols) {
  /** Every cell, the border included, has a number below this. */
  public int size() {
    return (rows + 2) * stride();
  }

  public int stride() {
    return cols + 1;
  }

  public int cell(int row, int col) {
    return (row + 1) * stride() + col;
  }

  public int rowOf(int cell) {
    return cell / stride() - 1;
  }

  public int colOf(int cell) {
    return cell % stride();
  }

  /** By {@link Lurd} direction, what a step adds to a cell's number. */
  public int[] offsets() {
    return new int[] {-1, -stride(), 1, stride()};
  }

  /** The steps between two cells if there were no walls. */
  public int distance(int cell, int other) {
    return Math.abs(rowOf(cell) - rowOf(other)) + Math.abs(colOf(cell) - colOf(other));
  }

  public String describe(int cell) {
    return "row " + rowOf(cell) + ", column " + colOf(cell);
  }
}
