package dev.clew.solve.kinds;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Kind;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.blocks.BlocksPuzzle;
import dev.clew.puzzle.knights.KnightsPuzzle;
import dev.clew.puzzle.maze.Maze;
import dev.clew.puzzle.pieces.PiecesPuzzle;
import dev.clew.puzzle.sokoban.SokobanPuzzle;
import dev.clew.puzzle.tiles.TilesPuzzle;
import dev.clew.search.budget.Budget;
import java.util.List;

/** Every kind of puzzle. A new kind is a new package and one line here. */
public final class Kinds {
  public static final List<Kind> ALL =
      List.of(
          Maze.KIND,
          KnightsPuzzle.KIND,
          TilesPuzzle.KIND,
          PiecesPuzzle.KIND,
          BlocksPuzzle.KIND,
          SokobanPuzzle.KIND);

  private Kinds() {}

  /** Checks a request's {@code puzzle}, and throws {@link InvalidInput} at a mistake. */
  public static Puzzle read(Field puzzle, Budget budget) {
    return of(puzzle).reader().read(puzzle, budget);
  }

  /** The kind that a request's {@code puzzle} names. */
  public static Kind of(Field puzzle) {
    return puzzle.get("type").asOneOf(ALL, Kind::name);
  }
}
