package dev.clew.puzzle.maze.grid;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Writes the open cells of rows into {@link OpenCells}: eight characters at a time where it can.
 */
public final class RowPacker {
  private static final VarHandle LONG_AT =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EVERY_BYTE = 0x0101010101010101L;
  private static final long LOW_SEVEN = 0x7F * EVERY_BYTE;

  /** What encoding as Latin-1 makes of every other character. */
  private static final int REPLACEMENT = '?';

  /** Each character takes a pass over the row; past this many, one look-up a cell is faster. */
  private static final int MOST_PASSES = 8;

  private final OpenCells blocks;
  private final CellCosts legend;

  public RowPacker(OpenCells blocks, CellCosts legend) {
    this.blocks = blocks;
    this.legend = legend;
  }

  /** Whether {@link #open} can look for these characters. */
  public static boolean canMatch(int[] characters) {
    boolean can = characters.length <= MOST_PASSES;
    for (int character : characters) {
      can &= character <= 0xFF && character != REPLACEMENT;
    }
    return can;
  }

  /** Packs a row of any form, a cell at a time. */
  public void pack(int row, GridRow cells) {
    for (int col = 0, cols = cells.length(); col < cols; col++) {
      // A cost is positive, so its negation has the sign bit set, unless it is a wall's.
      long open = -(long) legend.costOf(cells.valueAt(col)) >>> 63;
      blocks.open[blocks.index(row, col)] |= open << OpenCells.place(row, col);
    }
  }

  /**
   * Opens the cells that hold this character, and tells whether there were any.
   *
   * @param text the row in Latin-1, beginning at {@code from}, and at least eight cells long
   */
  public boolean open(int row, byte[] text, int from, int character) {
    long pattern = character * EVERY_BYTE;
    long[] open = blocks.open;
    int first = blocks.index(row, 0);
    int drop = ~row & 7;
    int whole = blocks.cols >> 3;
    long any = equalInTail(text, from, pattern);
    open[first + whole] |= any >>> drop;
    for (int word = 0; word < whole; word++) {
      long equal = zeroBytes((long) LONG_AT.get(text, from + (word << 3)) ^ pattern);
      open[first + word] |= equal >>> drop;
      any |= equal;
    }
    return any != 0;
  }

  /** Opens the cells that hold a floor, and tells whether all that are still closed hold a wall. */
  public boolean openAndCheck(int row, byte[] text, int from, int floor, int wall) {
    long floors = floor * EVERY_BYTE;
    long walls = wall * EVERY_BYTE;
    long[] open = blocks.open;
    int first = blocks.index(row, 0);
    int drop = ~row & 7;
    int whole = blocks.cols >> 3;
    open[first + whole] |= equalInTail(text, from, floors) >>> drop;
    long pastTheEnd = -1L << ((blocks.cols & 7) * Byte.SIZE);
    long known = pastTheEnd | equalInTail(text, from, walls) | (open[first + whole] << drop);
    for (int word = 0; word < whole; word++) {
      long eight = (long) LONG_AT.get(text, from + (word << 3));
      long opened = open[first + word] | (zeroBytes(eight ^ floors) >>> drop);
      open[first + word] = opened;
      known &= zeroBytes(eight ^ walls) | (opened << drop);
    }
    return (known | LOW_SEVEN) == -1;
  }

  /**
   * The top bit of every byte that is zero. Adding 127 to a byte's low bits carries into its top
   * bit unless they are all zero, and never into the next byte.
   */
  private static long zeroBytes(long word) {
    return ~(((word & LOW_SEVEN) + LOW_SEVEN) | word | LOW_SEVEN);
  }

  /** The same top bits for the characters after the last whole word. */
  private long equalInTail(byte[] text, int from, long pattern) {
    long lastEight = (long) LONG_AT.get(text, from + blocks.cols - Long.BYTES);
    // In two shifts, as a row with no tail needs one of all 64 bits.
    return (zeroBytes(lastEight ^ pattern) >>> Byte.SIZE) >>> ((~blocks.cols & 7) * Byte.SIZE);
  }
}
