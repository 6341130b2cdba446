package dev.clew.puzzle.maze.grid;

import dev.clew.puzzle.Scene.Cell;

/**
 * The open cells of a grid, eight by eight to a long. Each byte of a block is a column, left to
 * right, and each bit of a byte a row, top down. Blocks of wall surround the grid, so a search
 * never tests for its edge.
 *
 * <pre>
 * the bit of each cell in a block:   0  8 16 .. 56
 *                                    1  9 17 .. 57
 *                                    :           :
 *                                    7 15 23 .. 63
 * </pre>
 */
public final class OpenCells {
  public static final int SIDE = 8;
  public static final long TOP_ROW = 0x0101010101010101L;
  public static final long BOTTOM_ROW = TOP_ROW << 7;
  public static final long LEFT_COLUMN = 0xFFL;
  public static final long RIGHT_COLUMN = LEFT_COLUMN << 56;

  public final int rows;
  public final int cols;

  /** From a block to the one below. One block of wall ends each band and precedes the next. */
  public final int stride;

  public final long[] open;

  /** All wall, for a reader to fill in. */
  public OpenCells(int rows, int cols) {
    this.rows = rows;
    this.cols = cols;
    this.stride = covering(cols) + 1;
    this.open = new long[(covering(rows) + 2) * stride];
  }

  /** The number of blocks that this many cells in a line take. */
  public static int covering(int cells) {
    return (cells + SIDE - 1) / SIDE;
  }

  /** The block of a cell in the grid, or of one that shares a side with it. */
  public int index(int row, int col) {
    return ((row >> 3) + 1) * stride + (col >> 3);
  }

  /** A cell's place within its block. */
  public static int place(int row, int col) {
    return ((col & 7) << 3) | (row & 7);
  }

  public Cell cellAt(int block, int place) {
    return new Cell(
        (block / stride - 1) * SIDE + place % SIDE, block % stride * SIDE + place / SIDE);
  }

  public boolean contains(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
  }

  public boolean isOpen(int row, int col) {
    return bit(startOf(row), col) != 0;
  }

  /** The number of a row's first cell, counting bits through all the blocks. */
  public int startOf(int row) {
    return index(row, 0) * Long.SIZE + place(row, 0);
  }

  /** 1 for an open cell and 0 for a wall, so that callers can count without a branch. */
  public int bit(int rowStart, int col) {
    int number = rowStart + col * SIDE;
    return (int) (open[number >> 6] >>> number) & 1;
  }

  /** Whether any two by two cells are all open. Without such a square no step can be diagonal. */
  public boolean hasOpenSquare() {
    for (int block = stride; block < open.length - stride - 1; block++) {
      long pairs = openWithCellBelow(block);
      if ((pairs & ((pairs >>> 8) | (openWithCellBelow(block + 1) << 56))) != 0) {
        return true;
      }
    }
    return false;
  }

  private long openWithCellBelow(int block) {
    long below = ((open[block] & ~TOP_ROW) >>> 1) | ((open[block + stride] & TOP_ROW) << 7);
    return open[block] & below;
  }

  /**
   * Reads 64 cells from each of eight lines, a long a line.
   *
   * @param line the first line, and {@code position} the first cell in it: both multiples of eight
   * @param rows whether lines are rows, and not columns
   */
  void readLines(int line, int position, boolean rows, long[] into) {
    int first = rows ? index(line, position) : index(position, line);
    int blocks = covering((rows ? cols : this.rows) - position);
    for (int at = 0; at < SIDE; at++) {
      long block = at < blocks ? open[first + at * (rows ? 1 : stride)] : 0;
      into[at] = rows ? transposeBits(block) : block;
    }
    swapBytes(into, 1, 0x00FF00FF00FF00FFL);
    swapBytes(into, 2, 0x0000FFFF0000FFFFL);
    swapBytes(into, 4, 0x00000000FFFFFFFFL);
  }

  /** Swaps the off-diagonal quarters of every square of side 2, then of side 4, then of side 8. */
  private static long transposeBits(long block) {
    long twos = swapBits(block, 0x00AA00AA00AA00AAL, 7);
    long fours = swapBits(twos, 0x0000CCCC0000CCCCL, 14);
    return swapBits(fours, 0x00000000F0F0F0F0L, 28);
  }

  private static long swapBits(long block, long lower, int distance) {
    long differing = (block ^ (block >>> distance)) & lower;
    return block ^ differing ^ (differing << distance);
  }

  /** One such round on eight longs, taken as a square of bytes. */
  private static void swapBytes(long[] square, int distance, long lower) {
    for (int pair = 0; pair < SIDE / 2; pair++) {
      int first = pair + (pair & -distance);
      long differing =
          ((square[first] >>> (distance * Byte.SIZE)) ^ square[first + distance]) & lower;
      square[first] ^= differing << (distance * Byte.SIZE);
      square[first + distance] ^= differing;
    }
  }
}
