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

  /** Passes over buffered bytes that cannot end a JSON string. */
  long skipPlainText(long position) {
    return bufferStart + PlainText.end(buffer, (int) (position - bufferStart), filled);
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
