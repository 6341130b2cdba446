package dev.clew.format.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A large {@code "grid"} of plain ASCII rows, lifted out of a request eight bytes at a time. A
 * parser looks at every character, which takes longer than solving the maze.
 *
 * <p>It is only a guess at where the grid is. The guess stands if the parser, reading {@link
 * #rest}, finds no mistake and an array at {@link #offset}.
 */
final class PlainRows {
  private static final int LEAST_BYTES = 4096;

  /** The grid is nearly all of such a request, and few senders put much before it. */
  private static final int LATEST_START = 1024;

  private static final int MOST_ROWS = 4096;
  private static final String KEY = "\"grid\"";

  private final byte[] bytes;
  private final List<String> rows = new ArrayList<>();
  private int at;
  private int offset;
  private boolean taken;

  private PlainRows(byte[] bytes) {
    this.bytes = bytes;
  }

  static @Nullable PlainRows in(byte[] bytes) {
    PlainRows grid = new PlainRows(bytes);
    return bytes.length >= LEAST_BYTES && grid.findStart() && grid.readRows() ? grid : null;
  }

  /** The request with an empty array in place of the rows. */
  byte[] rest() {
    int close = at - 1;
    byte[] rest = Arrays.copyOf(bytes, offset + 1 + bytes.length - close);
    System.arraycopy(bytes, close, rest, offset + 1, bytes.length - close);
    return rest;
  }

  /** The rows, if the array that opens at this character is the one that they came from. */
  @Nullable List<String> takeAt(long charOffset) {
    taken |= charOffset == offset;
    return charOffset == offset ? rows : null;
  }

  boolean isTaken() {
    return taken;
  }

  private boolean findStart() {
    at = new String(bytes, 0, LATEST_START, ISO_8859_1).indexOf(KEY) + KEY.length();
    boolean found = at >= KEY.length() && skip(':') && skip('[');
    offset = at - 1;
    // Past anything but ASCII, the parser's count of characters is not this count of bytes.
    for (int before = 0; before < offset; before++) {
      found &= bytes[before] >= 0;
    }
    return found;
  }

  private boolean readRows() {
    do {
      if (rows.size() == MOST_ROWS || !readRow()) {
        return false;
      }
    } while (skip(','));
    return skip(']');
  }

  private boolean readRow() {
    if (!skip('"')) {
      return false;
    }
    int end = PlainText.end(bytes, at, bytes.length);
    if (end == bytes.length || bytes[end] != '"') {
      return false;
    }
    rows.add(new String(bytes, at, end - at, ISO_8859_1));
    at = end + 1;
    return true;
  }

  /** Skips white space, and then this character if it is next. */
  private boolean skip(char wanted) {
    while (at < bytes.length && " \n\r\t".indexOf(bytes[at]) >= 0) {
      at++;
    }
    boolean next = at < bytes.length && bytes[at] == wanted;
    at += next ? 1 : 0;
    return next;
  }
}
