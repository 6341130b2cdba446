package dev.clew.puzzle.maze.read;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.Grid;
import org.jspecify.annotations.Nullable;

/** The letters that mark one end of the way in a drawn grid, and where they were seen. */
final class MarkedCells {
  private final String end;
  private final String letters;
  private @Nullable Cell first;
  private @Nullable Cell second;

  MarkedCells(String end, String letters) {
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

  /** The one marked cell, for a puzzle or a query whose {@code ends} leave this one out. */
  Cell only(Field puzzle, Field ends) {
    if (first == null) {
      throw ends.get(end)
          .invalid(
              "missing; give it as {\"row\": 0, \"col\": 0}, or mark it with %s in rows of text that have no \"open\""
                  .formatted(String.join(" or ", letters.split(""))));
    }
    if (second != null) {
      throw puzzle
          .get("grid")
          .invalid(
              "more than one %s is marked, at %s and at %s; keep one mark, or give \"%s\""
                  .formatted(end, Grid.describe(first), Grid.describe(second), end));
    }
    return first;
  }
}
