package dev.clew.puzzle.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.tiles.patterndb.PatternTable;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import dev.clew.tables.Tables;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Answers from the large 15-puzzle table, against ones that do not use it. The table is built into
 * {@code target}, unless {@code CLEW_TABLE_DIR} names a folder that may have it already.
 */
class LargeTableFaultIT {
  private static final PlainTiles FIFTEEN = new PlainTiles(4, 4);
  private static final Path FOLDER =
      Path.of(System.getenv().getOrDefault("CLEW_TABLE_DIR", "target/large-test-tables"));
  private static final Tables LARGE = new Tables(FOLDER, 1L << 30, Tables.Listener.SILENT);

  private final Random random = new Random(78);

  @BeforeAll
  static void loadOrBuild() {
    LARGE.get(PatternTable.LARGE);
  }

  /** Random goals have the blank anywhere, so every way of fitting a goal to the table is used. */
  @Test
  void lengthsAndCountsAgreeWithPlainIterativeDeepening() {
    int fromTheTable = 0;
    for (int boards = 0; boards < 100; boards++) {
      String goal = FIFTEEN.shuffled(random);
      String board = FIFTEEN.scrambled(goal, 36 + boards % 9, random);
      Puzzle puzzle = Solving.puzzle(FIFTEEN, board, goal);
      Search search = Solving.search();
      int[] moves = Solving.moves(puzzle.solve(search, LARGE));
      fromTheTable += search.method().equals("idastar-large-patterns") ? 1 : 0;
      assertThat(FIFTEEN.play(board, moves)).isEqualTo(goal);
      assertThat(solutionsOf(moves.length - 2, board, goal)).isZero();
      assertThat(puzzle.optimalPaths(moves, search, LARGE).orElseThrow().count())
          .isEqualTo(solutionsOf(moves.length, board, goal));
    }
    assertThat(fromTheTable).isGreaterThan(80);
  }

  /** Fully shuffled boards reach the deep entries, and are too hard for the plain search. */
  @Test
  void shuffledBoardsGetTheSameMovesAsWithNoTable() {
    Tables none = new Tables(FOLDER, 0, Tables.Listener.SILENT);
    for (int boards = 0; boards < 12; boards++) {
      String goal = FIFTEEN.shuffled(random);
      Puzzle puzzle = Solving.puzzle(FIFTEEN, FIFTEEN.scrambled(goal, 2000, random), goal);
      Search with = Solving.search();
      Search without = new Search(Budget.of(600_000, 256 << 20));
      assertThat(Solving.moves(puzzle.solve(with, LARGE)))
          .isEqualTo(Solving.moves(puzzle.solve(without, none)));
      assertThat(with.method()).isEqualTo("idastar-large-patterns");
      assertThat(without.method()).isEqualTo("idastar-conflicts");
    }
  }

  /** The solutions of at most so many moves, by depth-first search on Manhattan distance. */
  private static long solutionsOf(int length, String board, String goal) {
    int[] homes = board.chars().map(goal::indexOf).toArray();
    int blank = board.indexOf(0);
    int distance = 0;
    for (int cell = 0; cell < homes.length; cell++) {
      distance += cell == blank ? 0 : apart(cell, homes[cell]);
    }
    return solutions(homes, blank, -1, distance, length);
  }

  private static long solutions(int[] homes, int blank, int before, int distance, int left) {
    if (distance == 0 || distance > left) {
      return distance == 0 ? 1 : 0;
    }
    long found = 0;
    for (int from : new int[] {blank - 4, blank - 1, blank + 1, blank + 4}) {
      if (from >= 0 && from < 16 && from != before && apart(from, blank) == 1) {
        int home = homes[from];
        homes[blank] = home;
        int after = distance - apart(from, home) + apart(blank, home);
        found += solutions(homes, from, blank, after, left - 1);
        homes[from] = home;
      }
    }
    return found;
  }

  private static int apart(int one, int other) {
    return Math.abs(one / 4 - other / 4) + Math.abs(one % 4 - other % 4);
  }
}
