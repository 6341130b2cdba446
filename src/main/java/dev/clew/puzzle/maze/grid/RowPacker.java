package dev.clew.puzzle.maze.grid;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;

/**
 * Writes the open cells of rows into {@link OpenCells}: eight characters at a time where it can.
 */
public final class RowPacker {
  private static final VarHandle LONG_AT =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EVERY_BYTE = 0x0101010101010101L;
  private static final long LOW_SEVEN = 0x7F * EVERY_BYTE;

  /** What {@link #encode} makes of every character that is not Latin-1. */
  private static final int REPLACEMENT = '?';

  /** Each character takes a pass over the row; past this many, one look-up a cell is faster. */
  private static final int MOST_PASSES = 8;

  private final OpenCells blocks;
  private final CellCosts legend;
  private final CharsetEncoder latin1 = StandardCharsets.ISO_8859_1.newEncoder();
  private final CharBuffer chars;
  private final byte[] encoded;
  private final ByteBuffer bytes;

  public RowPacker(OpenCells blocks, CellCosts legend) {
    this.blocks = blocks;
    this.legend = legend;
    chars = CharBuffer.allocate(blocks.cols);
    encoded = new byte[blocks.cols];
    bytes = ByteBuffer.wrap(encoded);
  }

  /**
   * A row as a byte a character, for {@link #packText} and {@link #isRestAll}. It is good until the
   * next call: a new array for each row would be most of the memory that a maze takes.
   */
  public byte[] encode(String row) {
    row.getChars(0, blocks.cols, chars.array(), 0);
    latin1.encode(chars.clear(), bytes.clear(), false);
    return chars.hasRemaining() ? row.getBytes(StandardCharsets.ISO_8859_1) : encoded;
  }

  /** Whether {@link #packText} can look for these characters. */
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

  /** Opens the cells that hold this character. */
  public void packText(int row, byte[] text, int character) {
    long pattern = character * EVERY_BYTE;
    long[] open = blocks.open;
    int first = blocks.index(row, 0);
    int drop = ~row & 7;
    int whole = text.length >> 3;
    for (int word = 0; word < whole; word++) {
      open[first + word] |= zeroBytes((long) LONG_AT.get(text, word << 3) ^ pattern) >>> drop;
    }
    open[first + whole] |= equalInTail(text, character) >>> drop;
  }

  /** Whether every cell of the row that is not yet open holds this character. */
  public boolean isRestAll(int row, byte[] text, int character) {
    long pattern = character * EVERY_BYTE;
    long[] open = blocks.open;
    int first = blocks.index(row, 0);
    int lift = ~row & 7;
    int whole = text.length >> 3;
    long known = -1L << ((text.length & 7) * Byte.SIZE);
    known |= equalInTail(text, character) | (open[first + whole] << lift);
    for (int word = 0; word < whole; word++) {
      known &=
          zeroBytes((long) LONG_AT.get(text, word << 3) ^ pattern) | (open[first + word] << lift);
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
  private static long equalInTail(byte[] text, int character) {
    long equal = 0;
    for (int col = text.length & -8; col < text.length; col++) {
      equal |= (text[col] == (byte) character ? 0x80L : 0) << ((col & 7) * Byte.SIZE);
    }
    return equal;
  }
}
