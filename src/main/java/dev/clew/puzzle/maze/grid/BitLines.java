package dev.clew.puzzle.maze.grid;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.search.budget.Budget;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The open cells as one run of bits, line after line, where a line is a row or else a column. A
 * cell's number is its place in the run, so its neighbours are 1 and {@link #pitch} away. Each line
 * begins a new long, and wall surrounds it.
 */
public final class BitLines {
  private static final int WORDS_MARKED_AT_ONCE = 32;
  private static final byte[] STEPS_INTO_SQUARE = stepsIntoSquare();

  public final int pitch;
  private final int origin;
  private final long[] bits;

  private BitLines(int pitch, long[] bits) {
    this.pitch = pitch;
    this.origin = originFor(pitch);
    this.bits = bits;
  }

  /** Whole longs, with at least one cell of wall to end the line. */
  private static int pitchFor(int length) {
    return (length / Long.SIZE + 1) * Long.SIZE;
  }

  /** After a line of wall, and a long to spare. */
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
    return of(grid, grid.rows, grid.cols, true, budget);
  }

  public static BitLines columnsOf(OpenCells grid, Budget budget) {
    return of(grid, grid.cols, grid.rows, false, budget);
  }

  private static BitLines of(OpenCells grid, int count, int length, boolean rows, Budget budget) {
    int pitch = pitchFor(length);
    int size = OpenCells.covering(count) * OpenCells.SIDE * pitch + 2 * originFor(pitch);
    BitLines lines = new BitLines(pitch, budget.newLongs(size / Long.SIZE));
    long[] eight = new long[OpenCells.SIDE];
    for (int line = 0; line < count; line += OpenCells.SIDE) {
      for (int position = 0; position < length; position += Long.SIZE) {
        grid.readLines(line, position, rows, eight);
        lines.put(eight, lines.cell(line, position));
      }
      budget.spend(length >> 5);
    }
    return lines;
  }

  private void put(long[] words, int firstCell) {
    for (int line = 0; line < OpenCells.SIDE; line++) {
      bits[(firstCell + line * pitch) >> 6] = words[line];
    }
  }

  public BitLines copy(Budget budget) {
    BitLines copy = new BitLines(pitch, budget.newLongs(bits.length));
    copy.resetTo(this, budget);
    return copy;
  }

  /** A copy in which the cells {@link #besideCornersFrom beside corners} are closed. */
  public BitLines withoutCorners(Budget budget) {
    BitLines copy = copy(budget);
    for (int word = origin >> 6; word < bits.length - (origin >> 6); word++) {
      copy.bits[word] &= ~besideCornersFrom(word << 6);
    }
    budget.spend(bits.length);
    return copy;
  }

  /** How many cells are {@link #besideCornersFrom beside corners}. */
  public int corners() {
    int count = 0;
    for (int word = origin >> 6; word < bits.length - (origin >> 6); word++) {
      count += Long.bitCount(besideCornersFrom(word << 6));
    }
    return count;
  }

  /** Makes a copy equal to its original again. */
  public void resetTo(BitLines original, Budget budget) {
    System.arraycopy(original.bits, 0, bits, 0, bits.length);
    budget.spend(bits.length >> 6);
  }

  /** Writes a byte a cell: negative for a wall, else zero. */
  public void markWalls(byte[] marks, Budget budget) {
    ByteBuffer buffer = ByteBuffer.wrap(marks).order(ByteOrder.LITTLE_ENDIAN);
    for (int from = 0; from < bits.length; from += WORDS_MARKED_AT_ONCE) {
      markWalls(buffer, from, Math.min(bits.length, from + WORDS_MARKED_AT_ONCE));
      budget.spend(WORDS_MARKED_AT_ONCE / 2);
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

  /** From a cell's number to its neighbour's, where lines are rows. */
  public int offset(Step step) {
    return step.down * pitch + step.right;
  }

  /** 1 for an open cell and 0 for a wall, so that callers can count without a branch. */
  public int bit(int cell) {
    return (int) (bits[cell >> 6] >>> cell) & 1;
  }

  /** The 64 cells whose numbers begin at 64 times this index, lowest bit first. */
  public long word(int index) {
    return bits[index];
  }

  public void close(int cell) {
    bits[cell >> 6] &= ~(1L << cell);
  }

  /** The {@link Step#bit} of each step that ends on an open cell, where lines are rows. */
  public int openAround(int cell) {
    long square =
        (from(cell - pitch - 1) & 7)
            | ((from(cell - 1) & 7) << 3)
            | ((from(cell + pitch - 1) & 7) << 6);
    return STEPS_INTO_SQUARE[(int) square] & 0xFF;
  }

  /** Whether a step from this open cell is legal, in a maze that has such steps. */
  public boolean allows(int cell, Step step) {
    int along = cell + step.down * pitch;
    return Step.isLegal(bit(along), bit(cell + step.right), bit(along + step.right));
  }

  /** For each three by three square of cells, read row by row, the steps from its middle. */
  private static byte[] stepsIntoSquare() {
    byte[] steps = new byte[1 << 9];
    for (Step step : Step.values()) {
      int place = 4 + 3 * step.down + step.right;
      for (int square = 0; square < steps.length; square++) {
        steps[square] |= (byte) (((square >> place) & 1) << step.code);
      }
    }
    return steps;
  }

  /**
   * A bit for this cell and each that follows, where it lies diagonally off the corner of a wall:
   * it is open, and so are the two cells that touch both it and the wall.
   */
  public long besideCornersFrom(int cell) {
    return from(cell)
        & ((openingsFrom(cell, 1) & from(cell - 1)) | (openingsFrom(cell, -1) & from(cell + 1)));
  }

  /** A bit for each cell that has a wall end beside it, for one who goes this way (1 or -1). */
  private long openingsFrom(int cell, int sign) {
    return (from(cell - pitch) & ~from(cell - pitch - sign))
        | (from(cell + pitch) & ~from(cell + pitch - sign));
  }

  /** How many open cells come straight after this one. */
  public int openAfter(int cell) {
    int word = cell >> 6;
    long walls = ~bits[word] & (-1L << cell);
    while (walls == 0) {
      walls = ~bits[++word];
    }
    return word * Long.SIZE + Long.numberOfTrailingZeros(walls) - cell - 1;
  }

  public int openBefore(int cell) {
    int word = cell >> 6;
    long walls = ~bits[word] & (-1L >>> ~cell);
    while (walls == 0) {
      walls = ~bits[--word];
    }
    return cell - (word + 1) * Long.SIZE + Long.numberOfLeadingZeros(walls);
  }

  /** How far it is from any cell, this way (1 or -1), to the next that is closed. */
  public int stepsToClosed(int cell, int sign) {
    return 2 + (sign > 0 ? openAfter(cell + 1) : openBefore(cell - 1));
  }

  /** The cell in the lowest bit, and the 63 that follow it above. */
  private long from(int cell) {
    return (bits[cell >> 6] >>> cell) | ((bits[(cell >> 6) + 1] << 1) << ~cell);
  }
}
