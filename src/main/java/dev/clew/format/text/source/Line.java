package dev.clew.format.text.source;

import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.UserText;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;

/** A line of a file as it was written, with its number from 1. */
public record Line(int number, String raw) {
  /** More words than any format has on a line. The rest of a longer line is its last word. */
  private static final int MOST_WORDS = 128;

  private static final int LONGEST_NUMBER = 32;
  private static final Pattern SPACES = Pattern.compile("\\s+");

  /** Without trailing space. */
  public String text() {
    return raw.stripTrailing();
  }

  public boolean isBlank() {
    return raw.isBlank();
  }

  public InvalidInput invalid(String cause) {
    return new InvalidInput(null, "line " + number + ": " + cause);
  }

  public InvalidInput expected(String what) {
    return invalid("expected " + what + ", not " + UserText.quote(text()));
  }

  public List<String> words() {
    return List.of(SPACES.split(raw.strip(), MOST_WORDS));
  }

  /** This line as a row of a grid. */
  public String cells(int width) {
    String cells = raw.strip();
    if (cells.length() != width) {
      throw invalid("this row has " + cells.length() + " cells, and the width is " + width);
    }
    return cells;
  }

  /** One of this line's words as a number, described for the message in case it is not one. */
  public int number(String word, String what, int least, int most) {
    int value = wholeOf(word);
    if (value < least || value > most) {
      throw invalid(
          "%s must be a whole number from %d to %d, not %s"
              .formatted(what, least, most, UserText.quote(word)));
    }
    return value;
  }

  /** The whole number in a word such as 7, 7.0 or 7e+00, as programs print it. Else -1. */
  public static int wholeOf(String word) {
    try {
      return word.isEmpty() || word.length() > LONGEST_NUMBER || !Character.isDigit(word.charAt(0))
          ? -1
          : new BigDecimal(word).intValueExact();
    } catch (NumberFormatException | ArithmeticException notWhole) {
      return -1;
    }
  }
}
