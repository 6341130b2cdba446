package dev.clew.puzzle.maze.read;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.Goals;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.puzzle.maze.level.GameLevel;
import dev.clew.puzzle.maze.level.rules.LevelMap;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A request's maze, read once. Any number of starts and goals can then be placed on it. */
public final class MazeLayout {
  private static final List<String> CELL_FIELDS = List.of("row", "col");

  private final Field puzzle;
  private final Grid grid;
  private final MarkedCells marks;

  /** Null for a plain maze. */
  private final @Nullable LevelMap level;

  // The puzzle's own fields, which override the marks.
  private final @Nullable Cell start;
  private final @Nullable Goals goals;

  MazeLayout(Field puzzle, Grid grid, @Nullable LevelMap level, MarkedCells marks) {
    this.puzzle = puzzle;
    this.grid = grid;
    this.level = level;
    this.marks = marks;
    this.start = startIn(puzzle);
    this.goals = goalsIn(puzzle);
  }

  public Grid grid() {
    return grid;
  }

  /**
   * The puzzle between two ends. An end that is not given is the puzzle's own, or else is marked.
   *
   * @param ends the request's {@code puzzle} or one of its {@code queries}
   * @param plain makes a maze that is no game level
   */
  public Puzzle place(Field ends, Function<Trip, Puzzle> plain) {
    Cell from = ends == puzzle ? null : startIn(ends);
    if (from == null) {
      from = start != null ? start : marks.start(ends);
    }
    Goals to = ends == puzzle ? null : goalsIn(ends);
    if (to == null
        && goals == null
        && !marks.hasGoals()
        && level != null
        && level.items.coins != 0) {
      return GameLevel.of(level, from, List.of());
    }
    if (to == null) {
      to = goals != null ? goals : marks.goals(ends);
    }
    return level != null
        ? GameLevel.of(level, from, to.cells())
        : plain.apply(new Trip(grid, from, to));
  }

  private @Nullable Cell startIn(Field ends) {
    Field given = ends.get("start");
    return given.isPresent() ? openCell(given) : null;
  }

  private @Nullable Goals goalsIn(Field ends) {
    Field one = ends.get("goal");
    Field several = ends.get("goals");
    if (!several.isPresent()) {
      return one.isPresent() ? new Goals(List.of(openCell(one))) : null;
    }
    if (one.isPresent()) {
      throw several.invalid("cannot be given beside \"goal\"; list every goal here");
    }
    if (!several.isList() || several.size() == 0) {
      throw several.expected("an array of one or more cells, such as [{\"row\": 0, \"col\": 0}]");
    }
    return new Goals(several.items().stream().map(this::openCell).toList());
  }

  private Cell openCell(Field place) {
    place.allowOnly(CELL_FIELDS);
    Cell cell =
        new Cell(
            place.get("row").asInt(0, grid.rows() - 1), place.get("col").asInt(0, grid.cols() - 1));
    if (!grid.cells.isOpen(cell.row(), cell.col())) {
      throw place.invalid(
          Grid.describe(cell) + " is a wall; it must be an open cell (row 0, col 0 is top left)");
    }
    return cell;
  }
}
