package dev.clew.puzzle.tiles;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Puzzle;
import dev.clew.search.Bounds;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import java.util.ArrayList;
import java.util.List;

/** Short ways from a plain board to the solver's parts. */
final class Solving {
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

  static Board board(PlainTiles plain, String board, String goal) {
    Shape shape = Shape.of(plain.rows(), plain.cols());
    return new Board(shape, board.getBytes(US_ASCII), goal.getBytes(US_ASCII));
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
