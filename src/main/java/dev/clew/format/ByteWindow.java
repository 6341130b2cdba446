package dev.clew.format;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A stream read by position, of which only the part since the last {@link #discardBefore} is kept.
 * It waits for no byte until that byte is asked for, so a pipe is answered line by line.
 */
final class ByteWindow {
  static final int END = -1;

  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;

  private final InputStream in;
  private byte[] buffer = new byte[1 << 16];
  private long bufferStart;
  private long keepFrom;
  private int filled;
  private boolean ended;

  ByteWindow(InputStream in) {
    this.in = in;
  }

  int at(long position) throws IOException {
    while (position - bufferStart >= filled) {
      if (!fill()) {
        return END;
      }
    }
    return buffer[(int) (position - bufferStart)] & 0xFF;
  }

  /** Passes over buffered bytes that cannot end a JSON string, eight at a time. */
  long skipPlainText(long position) {
    int index = (int) (position - bufferStart);
    while (index + Long.BYTES <= filled) {
      long eight = (long) EIGHT_BYTES.get(buffer, index);
      long special = below(eight, ' ') | equalTo(eight, '"') | equalTo(eight, '\\');
      if (special != 0) {
        return bufferStart + index + Long.numberOfTrailingZeros(special) / Byte.SIZE;
      }
      index += Long.BYTES;
    }
    return bufferStart + index;
  }

  /** Subtracting borrows from a byte's top bit just where the byte is too small. */
  private static long below(long eight, char limit) {
    return (eight - EACH_BYTE * limit) & ~eight & EACH_BYTE << 7;
  }

  private static long equalTo(long eight, char wanted) {
    return below(eight ^ EACH_BYTE * wanted, (char) 1);
  }

  byte[] copy(long from, long to) {
    return Arrays.copyOfRange(buffer, (int) (from - bufferStart), (int) (to - bufferStart));
  }

  void discardBefore(long position) {
    keepFrom = position;
  }

  private boolean fill() throws IOException {
    if (filled == buffer.length) {
      int dropped = (int) Math.min(filled, keepFrom - bufferStart);
      filled -= dropped;
      byte[] next = filled > buffer.length / 2 ? new byte[buffer.length / 2 * 3] : buffer;
      System.arraycopy(buffer, dropped, next, 0, filled);
      buffer = next;
      bufferStart += dropped;
    }
    int count = ended ? END : in.read(buffer, filled, Math.min(1 << 20, buffer.length - filled));
    ended = count == END;
    filled += Math.max(0, count);
    return !ended;
  }
}
