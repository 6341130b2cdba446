package dev.clew.puzzle.tiles;

import static dev.clew.puzzle.tiles.Solving.finish;
import static dev.clew.puzzle.tiles.Solving.moves;
import static dev.clew.puzzle.tiles.Solving.search;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.puzzle.tiles.board.LinearConflicts;
import dev.clew.puzzle.tiles.board.Shape;
import dev.clew.puzzle.tiles.board.TileBoard;
import dev.clew.puzzle.tiles.patterndb.PatternSearch;
import dev.clew.puzzle.tiles.patterndb.PatternTable;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.search.analysis.OptimalPaths;
import dev.clew.tables.Tables;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every exact method gives the same moves: those of the first shortest solution. */
class ExactSearchTest {
  private final Random random = new Random(15);

  @Test
  void smallBoardsAgreeWithPlainBreadthFirstSearch(@TempDir Path folder) {
    Tables tables = new Tables(folder, 64 << 20, Tables.Listener.SILENT);
    for (PlainTiles plain : Solving.shapes(2, 8)) {
      for (int goals = 0; goals < 4; goals++) {
        String goal = plain.shuffled(random);
        Map<String, Integer> distances = plain.distancesTo(goal);
        for (int boards = 0; boards < 60; boards++) {
          String board =
              boards < 10 ? plain.scrambled(goal, boards, random) : plain.shuffled(random);
          Outcome outcome = Solving.puzzle(plain, board, goal).solve(search(), tables);
          if (distances.containsKey(board)) {
            int[] expected = plain.firstShortest(board, distances);
            assertThat(moves(outcome)).isEqualTo(expected);
            assertThat(withoutTables(Solving.board(plain, board, goal))).isEqualTo(expected);
          } else {
            assertThat(outcome).isInstanceOf(Outcome.Unsolvable.class);
          }
        }
      }
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "'.a aa bb bb bb', 400",
    "'.a aa aa bb bb bb', 60",
    "'.aa aaa bbb bbb', 60",
    "'.a aa aa bb bb cc cc', 46",
    "'.aa aaa bbb bcc ccc', 40",
    "'.a aa aa bb bb bc cc cc', 46",
    "'.aaa aabb ccbb cccb', 40"
  })
  void patternDatabasesChangeNoMoveWhateverTheGoal(String drawing, int scramble) {
    PatternTable table = new PatternTable("test", drawing);
    long[] entries = Solving.build(table);
    Shape shape = table.shape;
    for (PlainTiles plain :
        List.of(new PlainTiles(shape.rows, shape.cols), new PlainTiles(shape.cols, shape.rows))) {
      for (int boards = 0; boards < 30; boards++) {
        String goal = plain.shuffled(random);
        String text = plain.scrambled(goal, scramble + boards % 2, random);
        TileBoard board = Solving.board(plain, text, goal);
        int[] moves = moves(finish(new PatternSearch(board, table, entries, search())));
        assertThat(plain.play(text, moves)).isEqualTo(goal);
        assertThat(moves).isEqualTo(withoutTables(board));

        if (boards < 4 && moves.length > 0) {
          StateSpace space = Solving.puzzle(plain, text, goal).space(search());
          assertThat(new PatternSearch(board, table, entries, search()).count(moves.length))
              .isEqualTo(OptimalPaths.in(space, false, moves.length, search()));
        }

        Search limited = search(moves.length - 1);
        assertThat(finish(new PatternSearch(board, table, entries, limited)))
            .isInstanceOf(Outcome.OverMaxMoves.class);
        assertThat(limited.bounds().lower()).isEqualTo(moves.length);
      }
    }
  }

  /** The table's search finds a solution 32 moves at a time, and this one needs three goes. */
  @Test
  void aLongSolutionIsPiecedTogether() {
    PlainTiles plain = new PlainTiles(2, 6);
    PatternTable table = PatternTable.smallFor(Shape.of(2, 6), 0);
    String goal = plain.ascending();
    String text = new StringBuilder(goal).reverse().toString();
    TileBoard board = Solving.board(plain, text, goal);
    assertThat(board.whyUnsolvable()).isEmpty();
    int[] moves = moves(finish(new PatternSearch(board, table, Solving.build(table), search())));
    assertThat(moves).hasSizeGreaterThan(64).isEqualTo(withoutTables(board));
  }

  @Test
  void generalAlgorithmsFindTheSameLengthOnEveryShape() {
    for (PlainTiles plain : Solving.assortedShapes()) {
      String goal = plain.shuffled(random);
      String board = plain.scrambled(goal, 11, random);
      int length = withoutTables(Solving.board(plain, board, goal)).length;
      for (Algorithm algorithm : List.of(Algorithm.BFS, Algorithm.ASTAR, Algorithm.IDASTAR)) {
        Search search = search();
        int[] moves =
            moves(algorithm.solve(Solving.puzzle(plain, board, goal).space(search), search));
        assertThat(moves).hasSize(length);
        assertThat(plain.play(board, moves)).isEqualTo(goal);
      }
    }
  }

  @Test
  void theHeuristicAfterAMoveIsTheOneWorkedOutAfresh() {
    for (PlainTiles plain : Solving.assortedShapes()) {
      TileBoard board = Solving.board(plain, plain.shuffled(random), plain.shuffled(random));
      LinearConflicts heuristic = board.shape.heuristic();
      byte[] homes = board.homes();
      int blank = board.blank;
      for (int tries = 0; tries < 1000; tries++) {
        int direction = random.nextInt(4);
        if ((board.shape.directionsFrom(blank) & (1 << direction)) != 0) {
          int expected = heuristic.of(homes) + heuristic.change(homes, 0, blank, direction);
          blank = board.shape.slide(homes, 0, blank, direction);
          assertThat(heuristic.of(homes)).isEqualTo(expected);
        }
      }
    }
  }

  private static int[] withoutTables(TileBoard board) {
    return moves(finish(new ConflictSearch(board, search())));
  }
}
