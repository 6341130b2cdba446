package dev.clew.format.json;

import static dev.clew.format.json.ByteWindow.END;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.puzzle.InvalidInput;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a stream into requests: one object, an array of them, or JSON Lines, each on one line or on
 * many. It follows only quotes and brackets, and leaves the rest of JSON to {@link RequestJson}.
 *
 * <p>A broken request must not take its neighbours with it. It ends at the first later line that
 * could begin a request: one that begins with a brace, or is indented no further and does not begin
 * with a closing bracket, a quote or a comma.
 */
public final class JsonSplitter implements Entries {
  private static final int MOST_RESCANS = 8;

  private final ByteWindow input;
  private final RequestJson json;
  private long position;
  private int line = 1;
  private long lineStart;
  private boolean inArray;
  private boolean seenLoneRequest;
  private boolean owesText;

  /** How far a broken request has been followed in vain, and how many have begun before there. */
  private long doubtedUntil;

  private int rescans;

  /** A pipe may well bring nothing, but an empty file is more likely a failed export. */
  public JsonSplitter(InputStream in, RequestJson json, boolean mayBeEmpty) {
    this.owesText = !mayBeEmpty;
    this.input = new ByteWindow(in);
    this.json = json;
  }

  @Override
  public @Nullable Entry next() throws IOException {
    for (int first = skipSpace(); first != END; first = skipSpace()) {
      owesText = false;
      if (inArray && (first == ',' || first == ']')) {
        inArray = first == ',';
        position++;
      } else if (first == '[' && !inArray && !seenLoneRequest && opensListOfRequests()) {
        inArray = true;
        position++;
      } else {
        seenLoneRequest |= !inArray;
        return cutRequest();
      }
    }
    if (!inArray && !owesText) {
      return null;
    }
    String cause =
        inArray ? "the array of requests has no closing ]; is it cut short?" : "the file is empty";
    inArray = false;
    owesText = false;
    return Entry.rejected(line, new InvalidInput(null, "line " + line + ": " + cause));
  }

  private boolean opensListOfRequests() throws IOException {
    long ahead = position + 1;
    while (isSpace(input.at(ahead)) && ahead - position < json.maxBytes()) {
      ahead++;
    }
    return input.at(ahead) == '{' || input.at(ahead) == ']';
  }

  private Entry cutRequest() throws IOException {
    long start = position;
    int firstLine = line;
    long column = start - lineStart;
    // Where line after line is left open, following each to the end would take quadratic time.
    rescans = start < doubtedUntil ? rescans : 0;
    if (!scanWholeRequest(start + json.maxBytes(), rescans >= MOST_RESCANS)) {
      rescans++;
      doubtedUntil = Math.max(doubtedUntil, position);
      rewind(start, firstLine, column);
      skipBrokenRequest(start + json.maxBytes(), column);
    }
    if (position - start > json.maxBytes()) {
      return Entry.rejected(firstLine, json.tooLarge(firstLine));
    }
    long end = position;
    while (isSpace(input.at(end - 1))) {
      end--;
    }
    byte[] bytes = input.copy(start, end);
    return new Entry(
        firstLine, bytes.length, id -> json.read(bytes, id, firstLine, (int) column + 1));
  }

  /** Moves to the request's end. False where its quotes or brackets show that it is broken. */
  private boolean scanWholeRequest(long limit, boolean oneLine) throws IOException {
    int depth = 0;
    int previous = '[';
    for (int next = input.at(position); position <= limit; next = input.at(position)) {
      boolean endsLine = next == '\n' || next == '\r';
      boolean separates = inArray ? next == ',' || next == ']' || previous == '}' : endsLine;
      if (next == END || (depth == 0 && separates) || (oneLine && endsLine)) {
        return depth == 0;
      }
      if (next == '"') {
        if (!skipString(limit)) {
          return false;
        }
      } else if (next == '{' || next == '[') {
        if (depth++ > 0 && previous != ':' && previous != ',' && previous != '[') {
          return false;
        }
      } else if ((next == '}' || next == ']') && --depth < 0) {
        return false;
      }
      previous = isSpace(next) ? previous : next;
      advance();
    }
    return false;
  }

  /** Moves from an opening quote to its closing one, which must be on the same line. */
  private boolean skipString(long limit) throws IOException {
    boolean escaped = false;
    while (position <= limit) {
      position = escaped ? position + 1 : input.skipPlainText(position + 1);
      int next = input.at(position);
      if (next == END || next == '\n' || next == '\r') {
        return false;
      }
      if (next == '"' && !escaped) {
        return true;
      }
      escaped = next == '\\' && !escaped;
    }
    return false;
  }

  private void skipBrokenRequest(long limit, long column) throws IOException {
    boolean lineHasText = true;
    for (int next = input.at(position); next != END; next = input.at(position)) {
      if (!lineHasText && !isSpace(next) && beginsRequest(next, column)) {
        return;
      }
      int before = line;
      advance();
      lineHasText = line == before && (lineHasText || !isSpace(next));
      if (position > limit) {
        input.discardBefore(position);
      }
    }
    // The request's own message will say that the text ends too soon.
    inArray = false;
  }

  private boolean beginsRequest(int first, long column) {
    return first == '{' || (position - lineStart <= column && "}]\",".indexOf(first) < 0);
  }

  private void rewind(long start, int firstLine, long column) {
    position = start;
    line = firstLine;
    lineStart = start - column;
  }

  /** Passes over byte order marks too: files joined end to end have one each. */
  private int skipSpace() throws IOException {
    while (true) {
      input.discardBefore(position);
      int next = input.at(position);
      if (next == 0xEF && input.at(position + 1) == 0xBB && input.at(position + 2) == 0xBF) {
        position += 3;
        lineStart += 3;
      } else if (isSpace(next)) {
        advance();
      } else {
        return next;
      }
    }
  }

  private void advance() throws IOException {
    int passed = input.at(position++);
    if (passed == '\n' || (passed == '\r' && input.at(position) != '\n')) {
      line++;
      lineStart = position;
    }
  }

  private static boolean isSpace(int next) {
    return next == ' ' || next == '\n' || next == '\r' || next == '\t';
  }
}
