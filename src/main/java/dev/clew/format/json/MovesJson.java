package dev.clew.format.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;

/**
 * Writes moves as an array of strings. One call to Jackson for each move takes longer than finding
 * a long path through a maze, so plain names are joined, as {@code U","U","L}, and handed over as
 * the inside of one string.
 */
final class MovesJson {
  private static final int MOST_JOINED_BYTES = 4096;
  private static final int SEPARATOR_BYTES = 3;

  private MovesJson() {}

  static void write(List<String> moves, JsonGenerator json) throws IOException {
    json.writeStartArray();
    byte[] joined = new byte[(int) Math.min(MOST_JOINED_BYTES, 8L * moves.size())];
    for (int next = 0; next < moves.size(); ) {
      next = writeSome(moves, next, joined, json);
    }
    json.writeEndArray();
  }

  /** Writes at least one move, and returns the first that is left. */
  private static int writeSome(List<String> moves, int first, byte[] joined, JsonGenerator json)
      throws IOException {
    int next = first;
    int used = 0;
    for (int size = moves.size(); next < size; next++) {
      int end = append(moves.get(next), joined, used);
      if (end < 0) {
        break;
      }
      used = end;
    }
    if (next == first) {
      json.writeString(moves.get(next++));
    } else {
      json.writeRawUTF8String(joined, 0, used - SEPARATOR_BYTES);
    }
    return next;
  }

  /** Adds a name and a separator. Returns their end, or -1 if they do not fit or need escaping. */
  private static int append(String name, byte[] joined, int at) {
    int length = name.length();
    if (at + length + SEPARATOR_BYTES > joined.length) {
      return -1;
    }
    for (int letter = 0; letter < length; letter++) {
      char next = name.charAt(letter);
      if (next <= '"' || next > '~' || next == '\\') {
        return -1;
      }
      joined[at + letter] = (byte) next;
    }
    joined[at + length] = '"';
    joined[at + length + 1] = ',';
    joined[at + length + 2] = '"';
    return at + length + SEPARATOR_BYTES;
  }
}
