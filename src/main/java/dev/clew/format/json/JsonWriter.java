package dev.clew.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes one JSON object as a line of UTF-8. It copies plain text and leaves escapes and numbers to
 * Jackson. Jackson's generator would do it all, but takes half as long again over a small result,
 * and is much more code for the JIT compiler.
 *
 * <p>Every value is followed by a comma, and a closing bracket overwrites the last one.
 */
public final class JsonWriter {
  private static final int FIRST_BLOCK = 512;
  private static final int LARGEST_BLOCK = 1 << 16;
  private static final int LONGEST_LONG = 20;

  /** Full blocks are set aside, so a large result is copied once and not at every doubling. */
  private final List<ByteBuffer> filled = new ArrayList<>();

  private byte[] block = new byte[FIRST_BLOCK];
  private int used;

  public JsonWriter() {
    beginObject();
  }

  /** Closes the object, and returns all of it. */
  public byte[] toBytes() {
    endObject();
    int total = used - 1;
    for (int at = 0; at < filled.size(); at++) {
      total = Math.addExact(total, filled.get(at).remaining());
    }
    byte[] all = new byte[total];
    int end = 0;
    for (int at = 0; at < filled.size(); at++) {
      System.arraycopy(filled.get(at).array(), 0, all, end, filled.get(at).remaining());
      end += filled.get(at).remaining();
    }
    System.arraycopy(block, 0, all, end, used - 1);
    return all;
  }

  /** A name of our own, which is ASCII and needs no escape. */
  @SuppressWarnings("deprecation") // The method is right for ASCII, and is a bare copy.
  public JsonWriter name(String name) {
    int length = name.length();
    int at = claim(length + 3);
    block[at] = '"';
    name.getBytes(0, length, block, at + 1);
    block[at + length + 1] = '"';
    block[at + length + 2] = ':';
    return this;
  }

  /** A name that a user chose. */
  void anyName(String name) {
    text(name);
    block[used - 1] = ':';
  }

  public void text(String text) {
    int length = text.length();
    int at = claim(length + 3);
    byte[] bytes = block;
    bytes[at] = '"';
    for (int index = 0; index < length; index++) {
      char next = text.charAt(index);
      if (next < ' ' || next > '~' || next == '"' || next == '\\') {
        used = at;
        raw(Json.quoted(text));
        return;
      }
      bytes[at + 1 + index] = (byte) next;
    }
    bytes[at + length + 1] = '"';
    bytes[at + length + 2] = ',';
  }

  public void texts(List<String> texts) {
    beginArray();
    for (int at = 0, size = texts.size(); at < size; at++) {
      text(texts.get(at));
    }
    endArray();
  }

  public void number(long number) {
    int at = claim(LONGEST_LONG + 1);
    used = NumberOutput.outputLong(number, block, at);
    block[used++] = ',';
  }

  /** A whole number is written with no point, so that a typed client can read it as one. */
  public void measure(double measure) {
    if (measure == Math.rint(measure)) {
      number((long) measure);
    } else {
      raw(NumberOutput.toString(measure, true));
    }
  }

  /** A count of thousandths, which is not negative, as a number with three decimals. */
  void thousandths(long count) {
    number(count / 1000);
    block[used - 1] = '.';
    int at = claim(4);
    int decimals = (int) (count % 1000);
    block[at] = (byte) ('0' + decimals / 100);
    block[at + 1] = (byte) ('0' + decimals / 10 % 10);
    block[at + 2] = (byte) ('0' + decimals % 10);
    block[at + 3] = ',';
  }

  public void flag(boolean flag) {
    raw(flag ? "true" : "false");
  }

  /** A value that is JSON already. */
  void raw(String json) {
    raw(json.getBytes(UTF_8));
  }

  private void raw(byte[] json) {
    int at = claim(json.length + 1);
    System.arraycopy(json, 0, block, at, json.length);
    block[used - 1] = ',';
  }

  void beginObject() {
    put('{');
  }

  void endObject() {
    close('}');
  }

  void beginArray() {
    put('[');
  }

  void endArray() {
    close(']');
  }

  private void close(char bracket) {
    used -= block[used - 1] == ',' ? 1 : 0;
    put(bracket);
    put(',');
  }

  private void put(char mark) {
    int at = claim(1);
    block[at] = (byte) mark;
  }

  /** Takes so many bytes of the current block, which may be a new one, and returns the first. */
  private int claim(int bytes) {
    if (bytes > block.length - used) {
      filled.add(ByteBuffer.wrap(block, 0, used));
      block = new byte[Math.max(bytes, Math.min(LARGEST_BLOCK / 4, block.length) * 4)];
      used = 0;
    }
    used += bytes;
    return used - bytes;
  }
}
