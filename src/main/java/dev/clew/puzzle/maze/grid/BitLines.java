package dev.clew.puzzle.maze.grid;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.search.budget.Budget;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The open cells as one run of bits, line after line, where a line is a row or else a column. A
 * cell's number is its place in the run, so its neighbours are 1 and {@link #pitch} away. Wall
 * surrounds every line.
 */
public final class BitLines {
  /** How many further cells {@link #from} and {@link #upTo} see. */
  private static final int SIGHT = Long.SIZE - 1;

  private static final int MARKED_AT_ONCE = 32;

  private static final byte[] STEPS_INTO_SQUARE = stepsIntoSquare();

  public final int pitch;
  private final int origin;
  private final long[] bits;

  private BitLines(int lines, int length, Budget budget) {
    pitch = pitchFor(length);
    origin = originFor(pitch);
    bits =
        budget.newLongs(
            (OpenCells.covering(lines) * OpenCells.SIDE * pitch + 2 * origin) / Long.SIZE + 1);
  }

  private BitLines(BitLines other, Budget budget) {
    pitch = other.pitch;
    origin = other.origin;
    budget.reserve((long) Long.BYTES * other.bits.length);
    bits = other.bits.clone();
  }

  public BitLines copy(Budget budget) {
    return new BitLines(this, budget);
  }

  /** Makes a copy equal to its original again. */
  public void resetTo(BitLines original, Budget budget) {
    System.arraycopy(original.bits, 0, bits, 0, bits.length);
    budget.spend(bits.length >> 6);
  }

  /** Whole bytes, with at least one cell of wall to end the line. */
  private static int pitchFor(int length) {
    return OpenCells.covering(length + 1) * Byte.SIZE;
  }

  /** After a line of wall, and room to read a long backward. */
  private static int originFor(int pitch) {
    return pitch + Long.SIZE;
  }

  /** The cell that has this number in {@link #rowsOf} the grid. */
  public static Cell cellInRows(OpenCells grid, int number) {
    int pitch = pitchFor(grid.cols);
    int place = number - originFor(pitch);
    return new Cell(place / pitch, place % pitch);
  }

  public static BitLines rowsOf(OpenCells grid, Budget budget) {
    BitLines lines = new BitLines(grid.rows, grid.cols, budget);
    for (int row = 0; row < grid.rows; row += OpenCells.SIDE) {
      lines.copyRows(grid, row);
      budget.spend(grid.stride);
    }
    return lines;
  }

  public static BitLines columnsOf(OpenCells grid, Budget budget) {
    BitLines lines = new BitLines(grid.cols, grid.rows, budget);
    for (int col = 0; col < grid.cols; col += OpenCells.SIDE) {
      lines.copyColumns(grid, col);
      budget.spend(grid.rows / OpenCells.SIDE);
    }
    return lines;
  }

  /** Writes a byte a cell: negative for a wall, else zero. */
  public void markWalls(byte[] marks, Budget budget) {
    ByteBuffer buffer = ByteBuffer.wrap(marks).order(ByteOrder.LITTLE_ENDIAN);
    for (int from = 0; from < bits.length; from += MARKED_AT_ONCE) {
      markWalls(buffer, from, Math.min(bits.length, from + MARKED_AT_ONCE));
      budget.spend(MARKED_AT_ONCE / 2);
    }
  }

  /**
   * Copies eight cells to every byte of a long, keeps one in each, and carries it to the top bit.
   */
  private void markWalls(ByteBuffer marks, int from, int to) {
    for (int at = from * Long.BYTES; at < to * Long.BYTES; at++) {
      long walls = ~(bits[at >> 3] >>> (at << 3)) & 0xFF;
      long apart = (walls * 0x0101010101010101L) & 0x8040201008040201L;
      marks.putLong(at * Byte.SIZE, (apart + 0x7F7F7F7F7F7F7F7FL) & 0x8080808080808080L);
    }
  }

  private void copyRows(OpenCells grid, int row) {
    for (int col = 0; col < grid.cols; col += OpenCells.SIDE) {
      putEightLines(cell(row, col), transpose(grid.open[grid.index(row, col)]));
    }
  }

  private void copyColumns(OpenCells grid, int col) {
    for (int row = 0; row < grid.rows; row += OpenCells.SIDE) {
      putEightLines(cell(col, row), grid.open[grid.index(row, col)]);
    }
  }

  private void putEightLines(int corner, long block) {
    for (int line = 0; line < OpenCells.SIDE; line++) {
      int first = corner + line * pitch;
      bits[first >> 6] |= ((block >>> (line * Byte.SIZE)) & 0xFF) << first;
    }
  }

  /** Swaps the off-diagonal quarters of every square of side 2, then of side 4, then of side 8. */
  private static long transpose(long block) {
    long twos = swap(block, 0x00AA00AA00AA00AAL, 7);
    long fours = swap(twos, 0x0000CCCC0000CCCCL, 14);
    return swap(fours, 0x00000000F0F0F0F0L, 28);
  }

  private static long swap(long block, long lower, int distance) {
    long differing = (block ^ (block >>> distance)) & lower;
    return block ^ differing ^ (differing << distance);
  }

  /** Every cell's number is below this. */
  public int size() {
    return bits.length * Long.SIZE;
  }

  public int cell(int line, int position) {
    return origin + line * pitch + position;
  }

  public int lineOf(int cell) {
    return (cell - origin) / pitch;
  }

  public int positionOf(int cell) {
    return (cell - origin) % pitch;
  }

  /** 1 for an open cell and 0 for a wall, so that callers can count without a branch. */
  public int bit(int cell) {
    return (int) (bits[cell >> 6] >>> cell) & 1;
  }

  public void close(int cell) {
    bits[cell >> 6] &= ~(1L << cell);
  }

  /** The {@link Step#bit} of each step that ends on an open cell, where lines are rows. */
  public int openAround(int cell) {
    int square =
        (threeFrom(cell - pitch - 1))
            | (threeFrom(cell - 1) << 3)
            | (threeFrom(cell + pitch - 1) << 6);
    return STEPS_INTO_SQUARE[square] & 0xFF;
  }

  private int threeFrom(int cell) {
    return (int) from(cell) & 7;
  }

  /** For each three by three square of cells, read row by row, the steps from its middle. */
  private static byte[] stepsIntoSquare() {
    byte[] steps = new byte[1 << 9];
    for (int square = 0; square < steps.length; square++) {
      for (int code = 0; code < Step.ALL; code++) {
        int place = 4 + 3 * Step.of(code).down + Step.of(code).right;
        steps[square] |= (byte) (((square >> place) & 1) << code);
      }
    }
    return steps;
  }

  /** From a cell's number to its neighbour's, where lines are rows. */
  public int offset(Step step) {
    return step.down * pitch + step.right;
  }

  /** How many open cells come straight after this one. */
  public int openAfter(int cell) {
    for (int at = cell; ; at += SIGHT) {
      int run = Long.numberOfTrailingZeros(~from(at));
      if (run <= SIGHT) {
        return at - cell + run - 1;
      }
    }
  }

  public int openBefore(int cell) {
    for (int at = cell; ; at -= SIGHT) {
      int run = Long.numberOfLeadingZeros(~upTo(at));
      if (run <= SIGHT) {
        return cell - at + run - 1;
      }
    }
  }

  /**
   * How far on the first cell is that is a wall, or that has an opening beside it: an open cell of
   * the next or the previous line that comes straight after a wall.
   */
  public int toWallOrOpeningAfter(int cell) {
    for (int at = cell; ; at += SIGHT) {
      long above = from(at - pitch);
      long below = from(at + pitch);
      long stops = ~from(at) | (above & ~(above << 1)) | (below & ~(below << 1));
      int run = Long.numberOfTrailingZeros(stops >>> 1) + 1;
      if (run <= SIGHT) {
        return at - cell + run;
      }
    }
  }

  /** The mirror image of {@link #toWallOrOpeningAfter}. */
  public int toWallOrOpeningBefore(int cell) {
    for (int at = cell; ; at -= SIGHT) {
      long above = upTo(at - pitch);
      long below = upTo(at + pitch);
      long stops = ~upTo(at) | (above & ~(above >>> 1)) | (below & ~(below >>> 1));
      int run = Long.numberOfLeadingZeros(stops << 1) + 1;
      if (run <= SIGHT) {
        return cell - at + run;
      }
    }
  }

  /** The cell in the lowest bit, and those that follow it above. */
  private long from(int cell) {
    return (bits[cell >> 6] >>> cell) | ((bits[(cell >> 6) + 1] << 1) << ~cell);
  }

  /** The cell in the highest bit, and those that precede it below. */
  private long upTo(int cell) {
    return from(cell - SIGHT);
  }
}
