package dev.clew.format.json;

import static dev.clew.format.json.ByteWindow.END;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.puzzle.InvalidInput;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a stream into requests: one object, an array of them, or JSON Lines, each on one line or on
 * many. Decoding them is left to {@link RequestJson}, on other threads.
 *
 * <p>A broken request must not take its neighbours with it. It ends at the first later line that
 * could begin a request: see {@link #beginsRequest}.
 */
public final class JsonSplitter implements Entries {
  private final ByteWindow input;
  private final RequestJson json;
  private final byte[] parserBuffer = new byte[1 << 13];
  private long position;
  private int line = 1;
  private long lineStart;
  private boolean inArray;
  private boolean seenLoneRequest;
  private boolean owesText;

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
    long limit = start + json.maxBytes();
    if (!skipJsonLine(limit) && !skipValue(limit)) {
      skipBrokenRequest(limit, column);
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

  /**
   * Passes a line of JSON Lines without parsing it. Inside a JSON value a closing brace is never
   * followed by a line break and an opening brace, so a request ends there. It does not wait to see
   * the next line.
   */
  private boolean skipJsonLine(long limit) throws IOException {
    if (inArray) {
      return false;
    }
    long end = input.firstControl(position, limit);
    long lineFeed = input.at(end) == '\r' ? end + 1 : end;
    boolean endsRequest =
        end > position
            && input.holds(lineFeed + 1)
            && input.at(end - 1) == '}'
            && input.at(lineFeed) == '\n'
            && input.at(lineFeed + 1) == '{';
    position = endsRequest ? end : position;
    return endsRequest;
  }

  /** Passes a request with the parser's help. False, with no move, where its end is in doubt. */
  private boolean skipValue(long limit) throws IOException {
    try (JsonParser parser = Json.lenientParser(input.between(position, limit + 1), parserBuffer)) {
      try {
        parser.nextToken();
        // Jackson passes a string's closing quote only when asked for its text.
        parser.skipChildren().getText();
      } catch (JsonProcessingException broken) {
        return !inArray && parser.currentLocation().getLineNr() == 1 && skipClosedLine(limit);
      }
      JsonLocation end = parser.currentLocation();
      position += end.getByteOffset();
      if (end.getLineNr() > 1) {
        line += end.getLineNr() - 1;
        lineStart = position - (end.getColumnNr() - 1);
      }
    }
    // Text that follows on the line is a mistake in this request.
    if (!inArray && position > lineStart) {
      position = endOfLine(limit);
    }
    return position <= limit;
  }

  /** A broken line that promises no more is a whole request, and a pipe is answered at once. */
  private boolean skipClosedLine(long limit) throws IOException {
    long end = endOfLine(limit);
    boolean closed = input.at(position) != '{' || input.at(end - 1) == '}';
    position = closed ? end : position;
    return closed && end <= limit;
  }

  private long endOfLine(long limit) throws IOException {
    long end = position;
    while (end <= limit && input.at(end) != END && input.at(end) != '\n' && input.at(end) != '\r') {
      end++;
    }
    return end;
  }

  private void skipBrokenRequest(long limit, long column) throws IOException {
    int previous = END;
    int previousLine = line;
    for (int next = input.at(position); next != END; next = input.at(position)) {
      if (!isSpace(next)) {
        if (line > previousLine && beginsRequest(previous, next, column)) {
          return;
        }
        previous = next;
        previousLine = line;
      }
      advance();
      if (position > limit) {
        input.discardBefore(position);
      }
    }
    // The request's own message will say that the text ends too soon.
    inArray = false;
  }

  /**
   * Whether a line begins a request after a broken one. If it is indented no further than that one,
   * it does unless it begins with a closing bracket, a quote or a comma. If it is indented further,
   * it must begin with a brace that the line before does not ask for.
   */
  private boolean beginsRequest(int previous, int first, long column) {
    return position - lineStart <= column
        ? "}]\",".indexOf(first) < 0
        : first == '{' && "[,:".indexOf(previous) < 0;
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
