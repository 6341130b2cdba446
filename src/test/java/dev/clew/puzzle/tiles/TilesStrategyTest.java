package dev.clew.puzzle.tiles;

import static dev.clew.puzzle.tiles.Solving.moves;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.tiles.board.Shape;
import dev.clew.puzzle.tiles.patterndb.PatternTable;
import dev.clew.search.Bounds;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Allowance;
import dev.clew.search.budget.Budget;
import dev.clew.search.budget.Limit;
import dev.clew.tables.Tables;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How {@code auto} deals with limits, and with tables that are not there. */
class TilesStrategyTest {
  private static final PlainTiles FIFTEEN = new PlainTiles(4, 4);
  private static final PlainTiles TWENTY_FOUR = new PlainTiles(5, 5);
  private static final long HOUR = 3_600_000_000_000L;

  private final Random random = new Random(24);

  @TempDir Path folder;

  @Test
  void aBoardOutOfTimeHasASolutionAndABound() {
    for (PlainTiles plain : Solving.assortedShapes()) {
      for (int boards = 0; boards < 10; boards++) {
        String goal = plain.shuffled(random);
        String board = plain.scrambled(goal, 1000 + boards, random);
        Search search = new Search(Budget.of(0, 1 << 20));
        Outcome outcome = solve(Solving.puzzle(plain, board, goal), search, tables(0));
        int[] moves = outcome.equals(stopped(Limit.TIME)) ? search.bounds().best() : moves(outcome);
        assertThat(plain.play(board, moves)).isEqualTo(goal);
        assertThat(search.bounds().lower()).isLessThanOrEqualTo(moves.length);
      }
    }
  }

  @Test
  void aBoardOutOfMemoryHasASolutionAndABound() {
    PlainTiles plain = new PlainTiles(3, 4);
    Tables tables = tables(64 << 20);
    tables.get(PatternTable.smallFor(Shape.of(3, 4), 0));
    String board = plain.scrambled(plain.ascending(), 1000, random);
    Puzzle puzzle = Solving.puzzle(plain, board, plain.ascending());
    Search search = new Search(Budget.of(60_000, 0));
    assertThat(solve(puzzle, search, tables)).isEqualTo(stopped(Limit.MEMORY));
    assertThat(plain.play(board, search.bounds().best())).isEqualTo(plain.ascending());
    int optimum = moves(solve(puzzle, Solving.search(), tables)).length;
    assertThat(search.bounds().lower()).isBetween(1L, (long) optimum);
  }

  @Test
  void aLongerSearchNarrowsTheGapFromBothSides() {
    String goal = TWENTY_FOUR.shuffled(random);
    String board = TWENTY_FOUR.scrambled(goal, 5000, random);
    Puzzle puzzle = Solving.puzzle(TWENTY_FOUR, board, goal);
    Search brief = forSteps(3000, Bounds.ANY_LENGTH);
    Search longer = forSteps(5_000_000, Bounds.ANY_LENGTH);
    solve(puzzle, brief, tables(0));
    solve(puzzle, longer, tables(0));
    assertThat(TWENTY_FOUR.play(board, longer.bounds().best())).isEqualTo(goal);
    assertThat(longer.bounds().best().length).isLessThan(brief.bounds().best().length);
    assertThat(longer.bounds().lower()).isGreaterThan(brief.bounds().lower());
    assertThat(longer.bounds().best().length).isLessThan((int) (1.4 * longer.bounds().lower()));

    Search limited = forSteps(3000, (int) longer.bounds().lower());
    assertThat(solve(puzzle, limited, tables(0))).isEqualTo(stopped(Limit.STEPS));
    assertThat(limited.bounds().best()).isNull();
  }

  @Test
  void stopsWhenCancelled() {
    AtomicInteger asked = new AtomicInteger();
    Budget budget =
        Budget.of(
            new Allowance(
                HOUR,
                Allowance.NO_EXPIRY,
                Allowance.ANY_STEPS,
                true,
                () -> asked.incrementAndGet() > 500),
            1 << 26);
    Outcome outcome =
        solve(scrambled(TWENTY_FOUR, 5000), new Search(budget, Bounds.ANY_LENGTH), tables(0));
    assertThat(outcome).isEqualTo(stopped(Limit.CANCELLED));
    assertThat(asked).hasValue(501);
  }

  @Test
  void shallowBoardsWaitForNoTable() {
    Tables tables = tables(1 << 30);
    for (int boards = 0; boards < 2000; boards++) {
      assertThat(moves(solve(scrambled(FIFTEEN, 20), Solving.search(), tables)))
          .hasSizeLessThanOrEqualTo(20);
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void hardBoardsEarnTheSmallTableAndOneMentionOfTheLargeAndKeepTheirMoves() {
    AtomicInteger mentions = new AtomicInteger();
    Tables tables =
        new Tables(
            folder,
            1 << 30,
            new Tables.Listener() {
              @Override
              public void largeTablesWouldHelp() {
                mentions.incrementAndGet();
              }
            });
    for (int boards = 0; boards < 40; boards++) {
      solve(scrambled(FIFTEEN, 1000), Solving.search(), tables);
    }
    assertThat(mentions).hasValue(1);
    assertThat(tables.isStored(PatternTable.LARGE)).isFalse();
    assertThat(tables.isStored(PatternTable.smallFor(Shape.of(4, 4), 0))).isTrue();

    for (int boards = 0; boards < 30; boards++) {
      Puzzle puzzle = scrambled(FIFTEEN, 40);
      assertThat(moves(solve(puzzle, Solving.search(), tables)))
          .isEqualTo(moves(solve(puzzle, Solving.search(), tables(0))));
    }
  }

  @Test
  void everyGoalOfUpToSixteenCellsHasOneOfAFewTables() {
    for (PlainTiles plain : Solving.shapes(4, 16)) {
      Shape shape = Shape.of(plain.rows(), plain.cols());
      for (int home = 0; home < shape.cells && !shape.isLine(); home++) {
        PatternTable table = PatternTable.smallFor(shape, home);
        assertThat(table).isIn(PatternTable.SMALL);
        assertThat(table.isExact()).isEqualTo(shape.cells <= 9);
      }
    }
    assertThat(PatternTable.SMALL).extracting(PatternTable::name).doesNotHaveDuplicates();
    assertThat(PatternTable.SMALL.stream().mapToLong(PatternTable::bytes).sum())
        .isLessThan(150_000_000);
    assertThat(TilesPuzzle.KIND.largeTables().stream().mapToLong(table -> table.bytes()).sum())
        .isLessThan(256_000_000);
  }

  private Puzzle scrambled(PlainTiles plain, int moves) {
    String goal = plain.shuffled(random);
    return Solving.puzzle(plain, plain.scrambled(goal, moves, random), goal);
  }

  private Tables tables(long heapBytes) {
    return new Tables(folder, heapBytes, Tables.Listener.SILENT);
  }

  private static Search forSteps(long steps, int maxMoves) {
    return new Search(
        Budget.of(new Allowance(HOUR, Allowance.NO_EXPIRY, steps, false, () -> false), 1 << 26),
        maxMoves);
  }

  private static Outcome solve(Puzzle puzzle, Search search, Tables tables) {
    return search.run(() -> puzzle.solve(search, tables));
  }

  private static Outcome stopped(Limit limit) {
    return new Outcome.Stopped(limit);
  }
}
