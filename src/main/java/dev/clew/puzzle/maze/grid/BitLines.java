package dev.clew.puzzle.maze.grid;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.search.Search;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * The open cells as one run of bits, line after line, where a line is a row or else a column. A
 * cell's number is its place in the run, so its neighbours are 1 and {@link #pitch} away. Wall
 * surrounds every line.
 */
public final class BitLines {
  /** How many further cells {@link #from} and {@link #upTo} see, wherever in a byte they start. */
  private static final int SIGHT = 56;

  private static final int MARKED_AT_ONCE = 256;

  private static final VarHandle LONG_AT =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  public final int pitch;
  private final int origin;
  private final byte[] bits;

  private BitLines(int lines, int length, Search search) {
    pitch = pitchFor(length);
    origin = originFor(pitch);
    int bytes = (OpenCells.covering(lines) * OpenCells.SIDE * pitch + 2 * origin) / Byte.SIZE;
    search.budget().reserve(bytes);
    bits = new byte[bytes];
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

  public static BitLines rowsOf(OpenCells grid, Search search) {
    BitLines lines = new BitLines(grid.rows, grid.cols, search);
    for (int row = 0; row < grid.rows; row += OpenCells.SIDE) {
      lines.copyRows(grid, row);
      search.budget().spend(grid.stride);
    }
    return lines;
  }

  public static BitLines columnsOf(OpenCells grid, Search search) {
    BitLines lines = new BitLines(grid.cols, grid.rows, search);
    for (int col = 0; col < grid.cols; col += OpenCells.SIDE) {
      lines.copyColumns(grid, col);
      search.budget().spend(grid.rows / OpenCells.SIDE);
    }
    return lines;
  }

  /** Writes a byte a cell: negative for a wall, else zero. */
  public void markWalls(byte[] marks, Search search) {
    for (int from = 0; from < bits.length; from += MARKED_AT_ONCE) {
      markWalls(marks, from, Math.min(bits.length, from + MARKED_AT_ONCE));
      search.budget().spend(MARKED_AT_ONCE / 16);
    }
  }

  /**
   * Copies eight cells to every byte of a long, keeps one in each, and carries it to the top bit.
   */
  private void markWalls(byte[] marks, int from, int to) {
    for (int at = from; at < to; at++) {
      long apart = ((~bits[at] & 0xFF) * 0x0101010101010101L) & 0x8040201008040201L;
      LONG_AT.set(marks, at * Byte.SIZE, (apart + 0x7F7F7F7F7F7F7F7FL) & 0x8080808080808080L);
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
      bits[(corner + line * pitch) >> 3] = (byte) (block >>> (line * Byte.SIZE));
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
    return bits.length * Byte.SIZE;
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
    return (bits[cell >> 3] >> (cell & 7)) & 1;
  }

  public void close(int cell) {
    bits[cell >> 3] &= (byte) ~(1 << (cell & 7));
  }

  /** A bit for each straight step that ends on an open cell, by the step's code. */
  public int straightStepsFrom(int cell) {
    return bit(cell - pitch)
        | (bit(cell + pitch) << 1)
        | (bit(cell - 1) << 2)
        | (bit(cell + 1) << 3);
  }

  /** The same for the diagonal steps, whether or not they cut a corner. */
  public int diagonalStepsFrom(int cell) {
    int above = bit(cell - pitch - 1) | (bit(cell - pitch + 1) << 1);
    int below = bit(cell + pitch - 1) | (bit(cell + pitch + 1) << 1);
    return (above << 4) | (below << 6);
  }

  /** From a cell's number to its neighbour's, where lines are rows. */
  public int offset(Step step) {
    return step.down * pitch + step.right;
  }

  /** The {@link Step#bit} of each legal step from an open cell, diagonal ones included. */
  public int stepsFrom(int cell) {
    return Step.legalAmong(straightStepsFrom(cell) | diagonalStepsFrom(cell));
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
    return (long) LONG_AT.get(bits, cell >> 3) >>> (cell & 7);
  }

  /** The cell in the highest bit, and those that precede it below. */
  private long upTo(int cell) {
    return (long) LONG_AT.get(bits, (cell >> 3) - 7) << (~cell & 7);
  }
}
