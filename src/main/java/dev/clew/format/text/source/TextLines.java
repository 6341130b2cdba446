package dev.clew.format.text.source;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.format.Utf8;
import dev.clew.puzzle.InvalidInput;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A text file, read line by line. {@link #next} passes over blank lines. */
public final class TextLines {
  private final String text;
  private final Iterator<String> unread;
  private int passed;
  private @Nullable Line ahead;

  public TextLines(byte[] bytes) {
    text = Utf8.decode(bytes, 1).toString();
    unread = text.lines().iterator();
  }

  /** All of a stream, or a refusal where that is too much. */
  public static byte[] bytesOf(InputStream in, int maxBytes) throws IOException {
    byte[] bytes = in.readNBytes(maxBytes + 1);
    if (bytes.length > maxBytes) {
      throw new InvalidInput(null, "the file is larger than the limit of " + maxBytes + " bytes");
    }
    return bytes;
  }

  /** The first lines of the file, blank ones too, however far it has been read. */
  public List<Line> head(int count) {
    List<Line> lines = new ArrayList<>();
    text.lines().limit(count).forEach(raw -> lines.add(new Line(lines.size() + 1, raw)));
    return lines;
  }

  /** Every line, blank ones too, or a refusal where there are more than this many. */
  public List<Line> all(int most) {
    List<Line> lines = head(most + 1);
    if (lines.size() > most) {
      throw lines.get(most).invalid("a file in this format has at most " + most + " lines");
    }
    return lines;
  }

  /** The line that {@link #next} will give, or null at the end. */
  public @Nullable Line peek() {
    while (ahead == null && unread.hasNext()) {
      Line line = new Line(++passed, unread.next());
      ahead = line.isBlank() ? null : line;
    }
    return ahead;
  }

  /** The next line, described for the message in case the file ends first. */
  public Line next(String what) {
    Line line = peek();
    if (line == null) {
      throw new Line(passed + 1, "").invalid("the file ends before " + what);
    }
    ahead = null;
    return line;
  }

  /** The entries that a reader makes when it is called until the file ends. */
  public Entries each(Function<TextLines, Entry> reader) {
    return () -> peek() == null ? null : reader.apply(this);
  }

  public void expectEnd(String after) {
    if (peek() != null) {
      throw next("its end").invalid("text follows " + after);
    }
  }
}
