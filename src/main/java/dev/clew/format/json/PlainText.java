package dev.clew.format.json;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Searches UTF-8 text eight bytes at a time. Subtracting n from every byte of a word sets the top
 * bit of the first ASCII byte that is below n, and of no ASCII byte before it.
 */
final class PlainText {
  private static final long EVERY_BYTE = 0x0101010101010101L;
  private static final long TOP_BITS = EVERY_BYTE << 7;
  private static final VarHandle LONG_AT =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private PlainText() {}

  /** The first quote, backslash, control or non-ASCII byte, or else the limit. */
  static int end(byte[] bytes, int from, int limit) {
    int at = from;
    for (; at < limit - 7; at += Long.BYTES) {
      long word = (long) LONG_AT.get(bytes, at);
      // Flipping this bit swaps the quote with the space, which puts it next to the controls.
      long controlOrQuote = (word ^ (2 * EVERY_BYTE)) - (' ' + 1) * EVERY_BYTE;
      long backslash = (word ^ ('\\' * EVERY_BYTE)) - EVERY_BYTE;
      long found = (word | controlOrQuote | backslash) & TOP_BITS;
      if (found != 0) {
        return at + (Long.numberOfTrailingZeros(found) >> 3);
      }
    }
    while (at < limit && bytes[at] >= ' ' && bytes[at] != '"' && bytes[at] != '\\') {
      at++;
    }
    return at;
  }

  /** The first control character, such as a line break, or else the limit. */
  static int firstControl(byte[] bytes, int from, int limit) {
    int at = from;
    for (; at < limit - 7; at += Long.BYTES) {
      long word = (long) LONG_AT.get(bytes, at);
      long found = (word - ' ' * EVERY_BYTE) & ~word & TOP_BITS;
      if (found != 0) {
        return at + (Long.numberOfTrailingZeros(found) >> 3);
      }
    }
    while (at < limit && (bytes[at] & 0xFF) >= ' ') {
      at++;
    }
    return at;
  }
}
