package dev.clew.puzzle.maze;

import dev.clew.puzzle.Scene.Cell;

/**
 * The open cells of a grid, eight by eight to a long. Each byte of a block is a column, left to
 * right, and each bit of a byte a row, top down. Blocks of wall surround the grid, so a search
 * never tests for its edge.
 */
final class Blocks {
  static final int SIDE = 8;
  static final long TOP_ROW = 0x0101010101010101L;
  static final long BOTTOM_ROW = TOP_ROW << 7;
  static final long LEFT_COLUMN = 0xFFL;
  static final long RIGHT_COLUMN = LEFT_COLUMN << 56;

  private static final int SAMPLED_BLOCKS = 512;

  final int rows;
  final int cols;

  /** From a block to the one below. One block of wall ends each band and precedes the next. */
  final int stride;

  final long[] open;

  /** All wall, for a reader to fill in. */
  Blocks(int rows, int cols) {
    this.rows = rows;
    this.cols = cols;
    this.stride = covering(cols) + 1;
    this.open = new long[(covering(rows) + 2) * stride];
  }

  /** The number of blocks that this many cells in a line take. */
  static int covering(int cells) {
    return (cells + SIDE - 1) / SIDE;
  }

  /** The block of a cell in the grid, or of one that shares a side with it. */
  int index(int row, int col) {
    return ((row >> 3) + 1) * stride + (col >> 3);
  }

  /** A cell's place within its block. */
  static int place(int row, int col) {
    return ((col & 7) << 3) | (row & 7);
  }

  Cell cellAt(int block, int place) {
    return new Cell(
        (block / stride - 1) * SIDE + place % SIDE, block % stride * SIDE + place / SIDE);
  }

  boolean contains(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
  }

  boolean isOpen(int row, int col) {
    return bit(startOf(row), col) != 0;
  }

  /** The number of a row's first cell, counting bits through all the blocks. */
  int startOf(int row) {
    return index(row, 0) * Long.SIZE + place(row, 0);
  }

  /** 1 for an open cell and 0 for a wall, so that callers can count without a branch. */
  int bit(int rowStart, int col) {
    int number = rowStart + col * SIDE;
    return (int) (open[number >> 6] >>> number) & 1;
  }

  /** Whether any two by two cells are all open. Without such a square no step can be diagonal. */
  boolean hasOpenSquare() {
    for (int block = stride; block < open.length - stride - 1; block++) {
      long pairs = openWithCellBelow(block);
      if ((pairs & ((pairs >>> 8) | (openWithCellBelow(block + 1) << 56))) != 0) {
        return true;
      }
    }
    return false;
  }

  /** About how many ends and outer corners of walls there are to a block, from a sample. */
  double cornersPerBlock() {
    int step = (open.length / SAMPLED_BLOCKS) | 1;
    int corners = 0;
    for (int block = stride; block < open.length - stride; block += step) {
      corners += Long.bitCount(corners(open[block]));
    }
    return (double) corners * step / open.length;
  }

  /** The top left cell of each two by two square, within the block, that has just one wall. */
  private static long corners(long cells) {
    long bothOpen = cells & (cells >>> 1);
    long oneOpen = cells ^ (cells >>> 1);
    return ((bothOpen & (oneOpen >>> 8)) | (oneOpen & (bothOpen >>> 8))) & ~BOTTOM_ROW;
  }

  private long openWithCellBelow(int block) {
    long below = ((open[block] & ~TOP_ROW) >>> 1) | ((open[block + stride] & TOP_ROW) << 7);
    return open[block] & below;
  }
}
