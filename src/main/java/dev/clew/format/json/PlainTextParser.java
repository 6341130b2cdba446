package dev.clew.format.json;

import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.UTF8StreamJsonParser;
import com.fasterxml.jackson.core.sym.ByteQuadsCanonicalizer;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Jackson's byte parser, with a short cut through strings of plain ASCII. Jackson turns each byte
 * into a char and back, which for the rows of a maze takes longer than solving it.
 */
final class PlainTextParser extends UTF8StreamJsonParser {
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
