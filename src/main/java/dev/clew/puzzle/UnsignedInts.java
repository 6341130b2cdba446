package dev.clew.puzzle;

import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.RandomAccess;

/**
 * A list of whole numbers from 0 to 2³² − 1, in four bytes each. Tiled marks a flipped tile in the
 * top bits of its id, so a row of such ids does not fit an {@code int[]}.
 */
public final class UnsignedInts extends AbstractList<Number> implements RandomAccess {
  public static final long MAX_VALUE = 0xFFFF_FFFFL;

  private final int[] bits;

  public UnsignedInts(int[] bits) {
    this.bits = bits;
  }

  /** The list's own array. {@link Integer#toUnsignedLong} gives an item's value. */
  public int[] bits() {
    return bits;
  }

  /**
   * As a {@link Field} holds a number: an {@code Integer} if it fits, else a {@code BigDecimal}.
   */
  @Override
  public Number get(int at) {
    if (bits[at] >= 0) {
      return bits[at];
    }
    return BigDecimal.valueOf(Integer.toUnsignedLong(bits[at]));
  }

  @Override
  public int size() {
    return bits.length;
  }
}
