package dev.clew.puzzle.tiles;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.tiles.board.ExactSearch;
import dev.clew.puzzle.tiles.board.Shape;
import dev.clew.puzzle.tiles.board.TileBoard;
import dev.clew.puzzle.tiles.patterndb.PatternTable;
import dev.clew.search.Bounds;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import java.util.ArrayList;
import java.util.List;

/** Short ways from a plain board to the solver's parts. */
public final class Solving {
  private Solving() {}

  static List<PlainTiles> shapes(int fewestCells, int mostCells) {
    List<PlainTiles> shapes = new ArrayList<>();
    for (int rows = 1; rows <= mostCells; rows++) {
      for (int cols = 1; rows * cols <= mostCells; cols++) {
        if (rows * cols >= fewestCells) {
          shapes.add(new PlainTiles(rows, cols));
        }
      }
    }
    return shapes;
  }

  /** Every small rectangle, and the extremes among the large ones. */
  public static List<PlainTiles> assortedShapes() {
    List<PlainTiles> shapes = shapes(2, 25);
    for (int rows : new int[] {1, 2, 3, 7, 10, 14, 33, 50, 100}) {
      shapes.add(new PlainTiles(rows, Shape.MOST_CELLS / rows));
    }
    return shapes;
  }

  public static TileBoard board(PlainTiles plain, String board, String goal) {
    Shape shape = Shape.of(plain.rows(), plain.cols());
    return new TileBoard(shape, board.getBytes(US_ASCII), goal.getBytes(US_ASCII));
  }

  static Puzzle puzzle(PlainTiles plain, String board, String goal) {
    return TilesPuzzle.KIND
        .reader()
        .read(Field.named("puzzle", plain.puzzle(board, goal)), search().budget());
  }

  static Search search() {
    return search(Bounds.ANY_LENGTH);
  }

  static Search search(int maxMoves) {
    return new Search(Budget.of(120_000, 256 << 20), maxMoves);
  }

  static long[] build(PatternTable table) {
    long[] entries = new long[table.words()];
    table.build(entries, done -> assertThat(done).isBetween(0.0, 1.0));
    return entries;
  }

  static Outcome finish(ExactSearch exact) {
    Outcome outcome = null;
    while (outcome == null) {
      outcome = exact.advance(100);
    }
    return outcome;
  }

  static int[] moves(Outcome outcome) {
    assertThat(outcome).isInstanceOf(Outcome.Solved.class);
    return ((Outcome.Solved) outcome).moves();
  }
}
