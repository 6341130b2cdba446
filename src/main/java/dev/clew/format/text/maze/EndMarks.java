package dev.clew.format.text.maze;

import dev.clew.format.text.source.Line;
import dev.clew.puzzle.UserText;

/** Finds a repeated start or goal while the line numbers are still known. */
final class EndMarks {
  private final String end;
  private int line;

  /** The end is "start" or "goal". */
  EndMarks(String end) {
    this.end = end;
  }

  void note(Line at, int character) {
    if (isFound()) {
      throw at.invalid(
          "%s is a second %s; the first is on line %d"
              .formatted(UserText.quote(Character.toString(character)), end, line));
    }
    line = at.number();
  }

  boolean isFound() {
    return line > 0;
  }
}
