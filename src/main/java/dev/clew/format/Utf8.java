package dev.clew.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.puzzle.InvalidInput;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/** Bytes as text, or a refusal that says where they stop being text. */
public final class Utf8 {
  private Utf8() {}

  /** The text begins at the buffer's position, which is past any byte order mark. */
  public static CharBuffer decode(byte[] bytes, int firstLine) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer text = CharBuffer.allocate(bytes.length);
    boolean malformed = UTF_8.newDecoder().decode(in, text, true).isError();
    text.flip();
    if (malformed) {
      long line = firstLine + text.chars().filter(character -> character == '\n').count();
      throw new InvalidInput(
          null,
          "line %d: the byte 0x%02X is not UTF-8; save or send the text as UTF-8"
              .formatted(line, in.get()));
    }
    return text.hasRemaining() && text.get(0) == '\uFEFF' ? text.position(1) : text;
  }
}
