package dev.clew.format.json;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Scans the inside of a JSON string, eight bytes at a time. */
final class PlainText {
  private static final long EVERY_BYTE = 0x0101010101010101L;
  private static final VarHandle LONG_AT =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private PlainText() {}

  /** The first quote, backslash, control or non-ASCII byte, or else the limit. */
  static int end(byte[] bytes, int from, int limit) {
    int end = from;
    while (end <= limit - Long.BYTES && isPlain((long) LONG_AT.get(bytes, end))) {
      end += Long.BYTES;
    }
    while (end < limit && bytes[end] >= ' ' && bytes[end] != '"' && bytes[end] != '\\') {
      end++;
    }
    return end;
  }

  /** Taking n from an ASCII byte sets its top bit only if it is below n, or a lower byte was. */
  private static boolean isPlain(long word) {
    long control = word - ' ' * EVERY_BYTE;
    long quote = (word ^ ('"' * EVERY_BYTE)) - EVERY_BYTE;
    long backslash = (word ^ ('\\' * EVERY_BYTE)) - EVERY_BYTE;
    return ((word | control | quote | backslash) & (EVERY_BYTE << 7)) == 0;
  }
}
