package dev.clew.puzzle.maze.read;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.maze.grid.CellCosts;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.GridRow;
import dev.clew.puzzle.maze.grid.Marks;
import dev.clew.search.budget.Budget;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads and checks a {@code maze}. */
public final class MazeReader {
  private static final List<String> FIELDS =
      List.of("type", "grid", "open", "start", "goal", "goals", "diagonal", "costs");
  private static final String DRAWN_OPEN = Marks.FLOOR + Marks.START + Marks.GOAL;
  private static final CellCosts DRAWN = new CellCosts(atCostOne(codePoints(DRAWN_OPEN)));

  private MazeReader() {}

  public static MazeLayout read(Field puzzle, Budget budget) {
    puzzle.allowOnly(FIELDS);
    Field rows = puzzle.get("grid");
    Field open = puzzle.get("open");
    Field costs = puzzle.get("costs");
    Field diagonalField = puzzle.get("diagonal");
    boolean diagonal = diagonalField.isPresent() && diagonalField.asBoolean();

    GridRow.Form form = GridReader.formOf(rows);
    boolean drawn = form == GridRow.Form.TEXT && !open.isPresent();
    CellCosts legend = drawn && !costs.isPresent() ? DRAWN : legend(form, open, costs);
    GridReader reader = new GridReader(rows, form, legend, drawn);
    Grid grid = reader.read(diagonal, costs.isPresent(), budget);
    return new MazeLayout(puzzle, grid, reader.starts, reader.goals);
  }

  private static CellCosts legend(GridRow.Form form, Field open, Field costs) {
    SortedMap<Integer, Integer> costByValue = atCostOne(openValues(form, open));
    if (costs.isPresent()) {
      for (String key : costs.keys()) {
        Field cost = costs.get(key);
        costByValue.put(valueNamed(key, form, cost), cost.asInt(1, CellCosts.MAX_COST));
      }
    }
    return new CellCosts(costByValue);
  }

  private static SortedMap<Integer, Integer> atCostOne(int[] values) {
    SortedMap<Integer, Integer> costByValue = new TreeMap<>();
    for (int value : values) {
      costByValue.put(value, 1);
    }
    return costByValue;
  }

  private static int[] openValues(GridRow.Form form, Field open) {
    return switch (form) {
      case TEXT -> {
        if (open.isPresent() && !(open.value() instanceof String)) {
          throw open.expected("a string of the open characters, since the rows are strings");
        }
        yield codePoints(open.isPresent() ? open.asString() : DRAWN_OPEN);
      }
      case NUMBERS -> {
        if (!open.isList()) {
          throw open.expected("an array of the numbers that can be stood on, such as [0]");
        }
        yield GridRow.numbersOf(open.items());
      }
      case BOOLEANS -> {
        if (open.isPresent()) {
          throw open.invalid(
              "does not apply to rows of booleans, where true is open; leave it out");
        }
        yield new int[] {1};
      }
    };
  }

  private static int[] codePoints(String text) {
    int[] points = new int[text.codePointCount(0, text.length())];
    for (int at = 0, index = 0; at < points.length; at++) {
      points[at] = text.codePointAt(index);
      index += Character.charCount(points[at]);
    }
    return points;
  }

  private static int valueNamed(String key, GridRow.Form form, Field cost) {
    return switch (form) {
      case TEXT -> {
        if (key.codePointCount(0, key.length()) != 1) {
          throw cost.invalid("a key here must be one character, since the rows are strings");
        }
        yield key.codePointAt(0);
      }
      case NUMBERS -> {
        // One spelling for each number, so that no two keys name the same value.
        if (!key.matches("0|-?[1-9][0-9]{0,9}")
            || Long.parseLong(key) != (int) Long.parseLong(key)) {
          throw cost.invalid("a key here must be a whole number such as \"5\", like the cells");
        }
        yield Integer.parseInt(key);
      }
      case BOOLEANS -> {
        if (!key.equals("true") && !key.equals("false")) {
          throw cost.invalid("a key here must be \"true\" or \"false\", like the cells");
        }
        yield key.equals("true") ? 1 : 0;
      }
    };
  }
}
