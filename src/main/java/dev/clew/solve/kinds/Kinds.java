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
import java.util.function.Supplier;

/** Every kind of puzzle. A new kind is a new package and one line here. */
public final class Kinds {
  /** A kind is loaded when it is first asked for, so that no command waits for all of them. */
  private record Listing(String name, Supplier<Kind> kind) {}

  public static final String MAZE = "maze";

  private static final List<Listing> LISTINGS =
      List.of(
          new Listing(MAZE, () -> Maze.KIND),
          new Listing("knights", () -> KnightsPuzzle.KIND),
          new Listing("tiles", () -> TilesPuzzle.KIND),
          new Listing("pieces", () -> PiecesPuzzle.KIND),
          new Listing("blocks", () -> BlocksPuzzle.KIND),
          new Listing("sokoban", () -> SokobanPuzzle.KIND));

  private Kinds() {}

  public static List<Kind> all() {
    return LISTINGS.stream().map(listing -> listing.kind.get()).toList();
  }

  /** The values of a puzzle's {@code type}. */
  public static List<String> names() {
    return LISTINGS.stream().map(Listing::name).toList();
  }

  /** Checks a request's {@code puzzle}, and throws {@link InvalidInput} at a mistake. */
  public static Puzzle read(Field puzzle, Budget budget) {
    return of(puzzle).reader().read(puzzle, budget);
  }

  /** The kind that a request's {@code puzzle} names. */
  public static Kind of(Field puzzle) {
    return listingOf(puzzle).kind.get();
  }

  /** That kind's name, in lower case. */
  public static String nameOf(Field puzzle) {
    return listingOf(puzzle).name;
  }

  private static Listing listingOf(Field puzzle) {
    return puzzle.get("type").asOneOf(LISTINGS, Listing::name);
  }
}
