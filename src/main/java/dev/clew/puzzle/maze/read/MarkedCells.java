package dev.clew.puzzle.maze.read;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.Goals;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Marks;
import dev.clew.puzzle.maze.legend.CellRole;
import dev.clew.puzzle.maze.legend.Legend;
import dev.clew.search.budget.Budget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells that a grid marks as start or goal. A goal of the legend may stand in many cells. A
 * second start, or a second of the usual goal letters, is a mistake unless a field overrides it.
 */
final class MarkedCells {
  private static final int BYTES_A_GOAL = 40;

  private final Field puzzle;
  private final Legend legend;
  private final Budget budget;

  // Two of each are enough to show the mistake.
  private final List<Cell> starts = new ArrayList<>(2);
  private final List<Cell> usualGoals = new ArrayList<>(2);

  private final List<Cell> allGoals = new ArrayList<>(1);
  private @Nullable Goals goals;

  MarkedCells(Field puzzle, Legend legend, Budget budget) {
    this.puzzle = puzzle;
    this.legend = legend;
    this.budget = budget;
  }

  void note(CellRole role, int value, int row, int col) {
    if (role.type() == CellRole.Type.START) {
      if (starts.size() < 2) {
        starts.add(new Cell(row, col));
      }
    } else if (legend.isGiven(value)) {
      budget.reserve(BYTES_A_GOAL);
      allGoals.add(new Cell(row, col));
    } else if (usualGoals.size() < 2) {
      usualGoals.add(new Cell(row, col));
      allGoals.add(new Cell(row, col));
    }
  }

  /** For a puzzle or a query whose {@code ends} give no start. */
  Cell start(Field ends) {
    if (starts.isEmpty()) {
      throw missing(ends, "start", Marks.START);
    }
    refuseSecond(starts, "start", "keep one mark, or give \"start\"");
    return starts.get(0);
  }

  boolean hasGoals() {
    return !allGoals.isEmpty();
  }

  /** For a puzzle or a query whose {@code ends} give no goal. */
  Goals goals(Field ends) {
    if (!hasGoals()) {
      throw missing(ends, "goal", Marks.GOAL);
    }
    refuseSecond(
        usualGoals,
        "goal",
        "keep one mark, give \"goal\", or allow many with a legend such as {\"G\": \"goal\"}");
    if (goals == null) {
      goals = new Goals(allGoals);
    }
    return goals;
  }

  private static InvalidInput missing(Field ends, String end, String letters) {
    return ends.get(end)
        .invalid(
            ("missing; give it as {\"row\": 0, \"col\": 0}, mark it with %s in rows of text that"
                    + " have no \"open\", or give a cell value the role \"%s\" in \"legend\"")
                .formatted(String.join(" or ", letters.split("")), end));
  }

  private void refuseSecond(List<Cell> marked, String end, String advice) {
    if (marked.size() > 1) {
      throw puzzle
          .get("grid")
          .invalid(
              "more than one %s is marked, at %s and at %s; %s"
                  .formatted(
                      end, Grid.describe(marked.get(0)), Grid.describe(marked.get(1)), advice));
    }
  }
}
