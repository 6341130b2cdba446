package dev.clew.puzzle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * A list of ASCII strings of one length, left where they stand in the request's bytes. A maze reads
 * its rows straight from there, and any other reader sees a list of strings.
 */
public final class AsciiRows extends AbstractList<String> implements RandomAccess {
  private final byte[] bytes;
  private final int first;
  private final int stride;
  private final int width;
  private final int size;

  /**
   * Nobody may change the bytes afterwards.
   *
   * @param first where the first row begins
   * @param stride from the beginning of a row to that of the next
   */
  public AsciiRows(byte[] bytes, int first, int stride, int width, int size) {
    this.bytes = bytes;
    this.first = first;
    this.stride = stride;
    this.width = width;
    this.size = size;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int startOf(int row) {
    return first + row * stride;
  }

  public int width() {
    return width;
  }

  @Override
  public String get(int row) {
    return new String(bytes, startOf(Objects.checkIndex(row, size)), width, ISO_8859_1);
  }

  @Override
  public int size() {
    return size;
  }
}
