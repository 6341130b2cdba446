package dev.clew.puzzle.maze.read;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.legend.Legend;
import dev.clew.puzzle.maze.level.rules.LevelMap;
import dev.clew.puzzle.maze.level.rules.LevelMapBuilder;
import dev.clew.search.budget.Budget;
import java.util.List;

/** Reads and checks a {@code maze}. */
public final class MazeReader {
  private static final List<String> FIELDS =
      List.of("type", "grid", "open", "legend", "start", "goal", "goals", "diagonal", "costs");

  private MazeReader() {}

  public static MazeLayout read(Field puzzle, Budget budget) {
    puzzle.allowOnly(FIELDS);
    Field rows = puzzle.get("grid");
    boolean diagonal = puzzle.get("diagonal").asBoolean(false);
    Legend legend = Legend.read(puzzle, GridReader.formOf(rows));
    if (diagonal && legend.hasFeatures()) {
      throw puzzle
          .get("diagonal")
          .invalid(
              "cannot be used with a legend that has roles beyond wall, floor, start and goal");
    }
    MarkedCells marks = new MarkedCells(puzzle, legend, budget);
    Grid grid =
        new GridReader(puzzle, legend, marks)
            .read(diagonal, puzzle.get("costs").isPresent(), budget);
    LevelMap level =
        legend.hasFeatures() ? LevelMapBuilder.build(rows, grid, legend, budget) : null;
    return new MazeLayout(puzzle, grid, level, marks);
  }
}
