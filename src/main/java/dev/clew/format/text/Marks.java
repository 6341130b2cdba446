package dev.clew.format.text;

import dev.clew.format.text.Lines.Line;
import dev.clew.puzzle.UserText;

/** Checks a maze's characters while their line numbers are still known. */
final class Marks {
  private final String starts;
  private final String goals;
  private int startLine;
  private int goalLine;

  Marks(String starts, String goals) {
    this.starts = starts;
    this.goals = goals;
  }

  void check(Line line, String cells, String plain, String legend) {
    for (int col = 0; col < cells.length(); col++) {
      char cell = cells.charAt(col);
      if (plain.indexOf(cell) >= 0) {
        continue;
      }
      if (starts.indexOf(cell) >= 0) {
        startLine = only(line, "start", startLine);
      } else if (goals.indexOf(cell) >= 0) {
        goalLine = only(line, "goal", goalLine);
      } else {
        String strange = UserText.quote(Character.toString(cells.codePointAt(col)));
        throw line.invalid("cell " + (col + 1) + " is " + strange + "; use " + legend);
      }
    }
  }

  private static int only(Line line, String what, int earlierLine) {
    if (earlierLine > 0) {
      throw line.invalid("a second " + what + "; the first is on line " + earlierLine);
    }
    return line.number();
  }

  void requireBoth(Line first) {
    if (startLine == 0) {
      throw first.invalid("this maze has no start; mark one with " + starts.charAt(0));
    }
    if (goalLine == 0) {
      throw first.invalid("this maze has no goal; mark one with " + goals.charAt(0));
    }
  }
}
