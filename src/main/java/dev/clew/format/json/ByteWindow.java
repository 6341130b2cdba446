package dev.clew.format.json;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * A stream read by position, of which only the part since the last {@link #discardBefore} is kept.
 * It waits for no byte until that byte is asked for, so a pipe is answered line by line.
 */
final class ByteWindow {
  static final int END = -1;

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

  /** Whether {@link #at} would answer without waiting. */
  boolean holds(long position) {
    return position - bufferStart < filled;
  }

  /** The first control character from this position on. Else the end, or a place past the limit. */
  long firstControl(long from, long limit) throws IOException {
    long position = from;
    while (position <= limit && at(position) >= ' ') {
      position =
          bufferStart + PlainText.firstControl(buffer, (int) (position - bufferStart), filled);
    }
    return position;
  }

  /** The bytes between two positions, as a stream that ends early if this one does. */
  InputStream between(long from, long to) {
    return new InputStream() {
      private long position = from;

      @Override
      public int read() throws IOException {
        return position < to ? at(position++) : END;
      }

      @Override
      public int read(byte[] into, int offset, int most) throws IOException {
        if (position >= to || at(position) == END) {
          return END;
        }
        int first = (int) (position - bufferStart);
        int count = Math.min(most, filled - first);
        System.arraycopy(buffer, first, into, offset, count);
        position += count;
        return count;
      }
    };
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
