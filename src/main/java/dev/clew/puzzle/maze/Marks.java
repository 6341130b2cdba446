package dev.clew.puzzle.maze;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Scene.Cell;
import org.jspecify.annotations.Nullable;

/** The letters that mark one end of the way in a drawn grid, and where they were seen. */
final class Marks {
  static final String START = "SA";
  static final String GOAL = "GBE";

  private final String end;
  private final String letters;
  private @Nullable Cell first;
  private @Nullable Cell second;

  Marks(String end, String letters) {
    this.end = end;
    this.letters = letters;
  }

  void note(int value, int row, int col) {
    if (second != null || letters.indexOf(value) < 0) {
      return;
    }
    if (first == null) {
      first = new Cell(row, col);
    } else {
      second = new Cell(row, col);
    }
  }

  /** The one marked cell. */
  Cell only(Field puzzle) {
    if (first == null) {
      throw puzzle
          .get(end)
          .invalid(
              "missing; give it as {\"row\": 0, \"col\": 0}, or mark it with %s in rows of text that have no \"open\""
                  .formatted(String.join(" or ", letters.split(""))));
    }
    if (second != null) {
      throw puzzle
          .get("grid")
          .invalid(
              "more than one %s is marked, at %s and at %s; keep one mark, or give \"%s\""
                  .formatted(end, Maze.describe(first), Maze.describe(second), end));
    }
    return first;
  }
}
