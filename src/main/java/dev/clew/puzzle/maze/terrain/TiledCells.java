package dev.clew.puzzle.maze.terrain;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.search.budget.Budget;

/**
 * A map's cells, numbered so that a cache line holds a patch of the map and not a strip of one row.
 * Numbers run down the columns of bands that are four rows high, and wall surrounds the map.
 *
 * <pre>
 * 0 4  8 ..
 * 1 5  9
 * 2 6 10
 * 3 7 11
 * </pre>
 */
final class TiledCells {
  static final int GREATEST_COST = 255;

  private static final int BAND = 4;

  private final Grid grid;
  private final BitLines lines;
  private final Budget budget;
  private final int bandSize;

  /** By a cell's row within its band, then by step. */
  private final int[] offsets = new int[BAND * Step.ALL];

  /** By cell: its cost, above a byte of the steps that are legal from it. */
  private final char[] cells;

  TiledCells(Grid grid, BitLines lines, Budget budget) {
    this.grid = grid;
    this.lines = lines;
    this.budget = budget;
    bandSize = (grid.cols() + 2) * BAND;
    int size = (((grid.rows() + 1) / BAND) + 1) * bandSize;
    budget.reserve((long) size * Character.BYTES);
    cells = new char[size];
    for (int at = 0; at < offsets.length; at++) {
      int row = BAND - 1 + at / Step.ALL;
      Step step = Step.of(at % Step.ALL);
      offsets[at] = numberOf(row + step.down, step.right) - numberOf(row, 0);
    }
    for (int row = 0; row < grid.rows(); row++) {
      describeRow(row);
      budget.spend(grid.cols() / 4);
    }
  }

  private void describeRow(int row) {
    int first = numberOf(row, 0);
    for (int col = 0; col < grid.cols(); col++) {
      int legal = Step.legalAmong(lines.openAround(lines.cell(row, col)), grid.diagonal);
      cells[first + col * BAND] = (char) ((grid.costAt(row, col) << Byte.SIZE) | legal);
    }
  }

  int size() {
    return cells.length;
  }

  int numberOf(Cell cell) {
    return numberOf(cell.row(), cell.col());
  }

  private int numberOf(int row, int col) {
    return (row + 1) / BAND * bandSize + (col + 1) * BAND + (row + 1) % BAND;
  }

  int rowOf(int number) {
    return (number / bandSize * BAND) + (number & (BAND - 1)) - 1;
  }

  int colOf(int number) {
    return (number % bandSize / BAND) - 1;
  }

  int after(int cell, int stepCode) {
    return cell + offsets[(cell & (BAND - 1)) * Step.ALL + stepCode];
  }

  int costOf(int cell) {
    return cells[cell] >> Byte.SIZE;
  }

  /** The {@link Step#bit} of each legal step. */
  int stepsFrom(int cell) {
    return cells[cell] & 0xFF;
  }

  /** A table in the order of the lines, without some low bits, and cut off at what a char holds. */
  char[] narrowed(int[] table, int shift) {
    char[] narrow = new char[cells.length];
    for (int row = 0; row < grid.rows(); row++) {
      int from = lines.cell(row, 0);
      int to = numberOf(row, 0);
      for (int col = 0, cols = grid.cols(); col < cols; col++) {
        narrow[to + col * BAND] = (char) Math.min(table[from + col] >> shift, Character.MAX_VALUE);
      }
      budget.spend(grid.cols() / 8);
    }
    return narrow;
  }
}
