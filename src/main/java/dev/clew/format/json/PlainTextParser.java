package dev.clew.format.json;

import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.UTF8StreamJsonParser;
import com.fasterxml.jackson.core.sym.ByteQuadsCanonicalizer;
import dev.clew.puzzle.AsciiRows;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Jackson's byte parser, with a short cut through strings of plain ASCII. Jackson turns each byte
 * into a char and back, which for the rows of a maze takes longer than solving it.
 */
final class PlainTextParser extends UTF8StreamJsonParser {
  /** Shorter strings are words, such as moves, and would gain nothing by staying as bytes. */
  private static final int NARROWEST_ROW = 32;

  private boolean allPlain = true;

  PlainTextParser(
      IOContext context,
      int features,
      @Nullable InputStream more,
      ByteQuadsCanonicalizer names,
      byte[] bytes,
      int from,
      int to) {
    super(context, features, more, null, names, bytes, from, to, 0, false);
  }

  /** False once a string may have held more than ASCII. */
  boolean allPlain() {
    return allPlain;
  }

  /**
   * At the opening bracket of an array, reads all of it if it holds only long plain strings, evenly
   * spaced on one line. Otherwise it returns null, and does not move.
   */
  @Nullable AsciiRows readRows() throws IOException {
    byte[] bytes = _inputBuffer;
    int first = afterSpaces(_inputPtr) + 1;
    if (!holds(first - 1, '"')) {
      return null;
    }
    int width = PlainText.end(bytes, first, _inputEnd) - first;
    int stride = afterSpaces(first + width + 2) + 1 - first;
    for (int row = first, count = 1; width >= NARROWEST_ROW; row += stride, count++) {
      int end = row + width;
      if (!holds(row - 1, '"') || PlainText.end(bytes, row, _inputEnd) != end || !holds(end, '"')) {
        return null;
      }
      if (holds(afterSpaces(end + 1), ']')) {
        _inputPtr = end + 1;
        nextToken();
        return new AsciiRows(bytes, first, stride, width, count);
      }
      if (!holds(end + 1, ',') || afterSpaces(end + 2) != row + stride - 1) {
        return null;
      }
    }
    return null;
  }

  private int afterSpaces(int from) {
    int at = from;
    while (holds(at, ' ')) {
      at++;
    }
    return at;
  }

  private boolean holds(int at, char character) {
    return at < _inputEnd && _inputBuffer[at] == character;
  }

  @Override
  @SuppressWarnings("deprecation") // The constructor is right for ASCII, and is a bare copy.
  protected String _finishAndReturnString() throws IOException {
    int from = _inputPtr;
    if (!skipPlainString()) {
      return super._finishAndReturnString();
    }
    String text = new String(_inputBuffer, 0, from, _inputPtr - 1 - from);
    _textBuffer.resetWithString(text);
    return text;
  }

  @Override
  protected void _skipString() throws IOException {
    if (!skipPlainString()) {
      super._skipString();
    }
  }

  /** Moves past the closing quote, if it is in the buffer and all before it is plain. */
  private boolean skipPlainString() {
    int end = PlainText.end(_inputBuffer, _inputPtr, _inputEnd);
    if (end == _inputEnd || _inputBuffer[end] != '"') {
      allPlain = false;
      return false;
    }
    _inputPtr = end + 1;
    _tokenIncomplete = false;
    return true;
  }
}
