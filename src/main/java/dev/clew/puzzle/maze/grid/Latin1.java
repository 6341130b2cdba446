package dev.clew.puzzle.maze.grid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;

/**
 * Rows of one length as a byte a character. It reuses one array, because a new one for each row
 * would be most of the memory that solving a maze takes.
 */
public final class Latin1 {
  /** What becomes of every character that is not Latin-1. */
  static final int REPLACEMENT = '?';

  private final CharsetEncoder encoder = ISO_8859_1.newEncoder();
  private final char[] chars;
  private final byte[] bytes;
  private final CharBuffer source;
  private final ByteBuffer target;

  public Latin1(int length) {
    chars = new char[length];
    bytes = new byte[length];
    source = CharBuffer.wrap(chars);
    target = ByteBuffer.wrap(bytes);
  }

  /** Good until the next call. */
  public byte[] bytesOf(String row) {
    row.getChars(0, chars.length, chars, 0);
    encoder.encode(source.clear(), target.clear(), false);
    return source.hasRemaining() ? row.getBytes(ISO_8859_1) : bytes;
  }
}
