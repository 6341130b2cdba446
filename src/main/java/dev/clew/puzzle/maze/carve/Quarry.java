package dev.clew.puzzle.maze.carve;

import dev.clew.search.budget.Budget;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A grid that is being carved, all wall at first. A cell is an index into the rows laid end to end,
 * with a border all round. An open cell may link to a neighbour, which makes paths and trees.
 */
final class Quarry {
  static final int WAYS = 4;

  private static final byte WALL = 0;
  private static final byte BORDER = 1;
  private static final byte OPEN = 2;

  /** Plus the way to the neighbour. */
  private static final byte LINKED = 4;

  final int rows;
  final int cols;
  final Budget budget;

  private final int stride;
  private final int[] offsets;
  private final byte[] cells;

  Quarry(int rows, int cols, Budget budget) {
    this.rows = rows;
    this.cols = cols;
    this.budget = budget;
    this.stride = cols + 1;
    this.offsets = new int[] {-stride, stride, -1, 1};
    budget.reserve((rows + 2L) * stride);
    this.cells = new byte[(rows + 2) * stride];
    Arrays.fill(cells, BORDER);
  }

  int cell(int row, int col) {
    return (row + 1) * stride + col;
  }

  int rowOf(int cell) {
    return cell / stride - 1;
  }

  int colOf(int cell) {
    return cell % stride;
  }

  int neighbour(int cell, int way) {
    return cell + offsets[way];
  }

  /** Gives the action each cell, in reading order. */
  void forEach(IntConsumer action) {
    for (int row = 0; row < rows; row++) {
      budget.spend(1 + cols / 4);
      for (int cell = cell(row, 0), end = cell + cols; cell < end; cell++) {
        action.accept(cell);
      }
    }
  }

  boolean isWall(int cell) {
    return cells[cell] == WALL;
  }

  boolean isOpen(int cell) {
    return cells[cell] >= OPEN;
  }

  boolean isLinked(int cell) {
    return cells[cell] >= LINKED;
  }

  int openNeighbours(int cell) {
    int count = 0;
    for (int offset : offsets) {
      count += isOpen(cell + offset) ? 1 : 0;
    }
    return count;
  }

  void fill(int cell) {
    cells[cell] = WALL;
  }

  /** Opens a cell, with no link. */
  void open(int cell) {
    cells[cell] = OPEN;
  }

  /** Opens a cell, and links it to a neighbour. */
  void link(int cell, int to) {
    int way = 0;
    while (cell + offsets[way] != to) {
      way++;
    }
    cells[cell] = (byte) (LINKED + way);
  }

  int next(int linked) {
    return linked + offsets[cells[linked] - LINKED];
  }
}
