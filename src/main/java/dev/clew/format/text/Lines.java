package dev.clew.format.text;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.format.Utf8;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A text file's lines that are not blank, each without its trailing space and with its number. */
final class Lines {
  /** The most rows or columns that a maze may have. */
  static final int LONGEST_SIDE = 4096;

  record Line(int number, String text) {
    InvalidInput invalid(String cause) {
      return new InvalidInput(null, "line " + number + ": " + cause);
    }

    InvalidInput expected(String what) {
      return invalid("expected " + what + ", not " + UserText.quote(text));
    }

    List<String> words() {
      return List.of(text.strip().split("\\s+", 64));
    }

    /** This line as a row of a grid, in capitals. */
    String cells(int width) {
      String cells = text.strip().toUpperCase(Locale.ROOT);
      if (cells.length() != width) {
        throw invalid("this row has " + cells.length() + " cells, and the width is " + width);
      }
      return cells;
    }

    int number(String word, String what, int least, int most) {
      long value = word.matches("[0-9]{1,10}") ? Long.parseLong(word) : -1;
      if (value < least || value > most) {
        throw invalid(
            "%s must be a whole number from %d to %d, not %s"
                .formatted(what, least, most, UserText.quote(word)));
      }
      return (int) value;
    }
  }

  private final Iterator<String> all;
  private int passed;
  private @Nullable Line ahead;

  Lines(InputStream in, int maxBytes) throws IOException {
    byte[] bytes = in.readNBytes(maxBytes + 1);
    if (bytes.length > maxBytes) {
      throw new InvalidInput(null, "the file is larger than the limit of " + maxBytes + " bytes");
    }
    all = Utf8.decode(bytes, 1).toString().lines().iterator();
  }

  boolean hasNext() {
    while (ahead == null && all.hasNext()) {
      String text = all.next().stripTrailing();
      passed++;
      ahead = text.isEmpty() ? null : new Line(passed, text);
    }
    return ahead != null;
  }

  /** The next line, described for the message in case the file ends first. */
  Line next(String what) {
    Line line = hasNext() ? ahead : null;
    if (line == null) {
      throw new Line(passed + 1, "").invalid("the file ends before " + what);
    }
    ahead = null;
    return line;
  }

  /** What a reader finds, again and again to the end. It is asked even of an empty file. */
  Entries oneOrMore(Function<Lines, Entry> reader) {
    return () -> passed == 0 || hasNext() ? reader.apply(this) : null;
  }

  void expectEnd(String after) {
    if (hasNext()) {
      throw next("its end").invalid("text follows " + after);
    }
  }
}
