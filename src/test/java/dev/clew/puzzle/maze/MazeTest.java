package dev.clew.puzzle.maze;

import static dev.clew.puzzle.maze.Solving.SOLVER;
import static dev.clew.puzzle.maze.Solving.maze;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.CellCosts;
import dev.clew.puzzle.maze.grid.Metric;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.search.budget.Allowance;
import dev.clew.search.budget.Budget;
import dev.clew.search.budget.Limit;
import dev.clew.solve.Attempt;
import dev.clew.solve.Request;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MazeTest {
  private final Random random = new Random(3);

  @ParameterizedTest
  @CsvSource({
    "false, R, wall at row 0",
    "false, U, leaves the grid",
    "false, DR, needs \"diagonal\"",
    "true, DR, cuts a corner",
    "true, north, 'UL, UR, DL and DR'"
  })
  void anIllegalMoveIsExplained(boolean diagonal, String move, String why) {
    Result result =
        maze(
            "'grid': ['S#', '.G'], 'diagonal': " + diagonal,
            "'played': ['D', 'U', '" + move + "']");
    assertThat(result.error().field()).isEqualTo("played[2]");
    assertThat(result.error().message()).contains(why);
  }

  @Test
  void wasteOverTerrainIsACost() {
    Result result = maze("'grid': ['S~G', '...'], 'costs': {'~': 9}", "'played': ['R']");
    assertThat(result.solution().moves()).containsExactly("R");
    assertThat(result.score()).isEqualTo(new Part.Score(4, 6.0));
  }

  @Test
  void theReasonSaysWhichEndIsWalledIn() {
    assertThat(maze("'grid': ['S.#..', '###.G']").reason())
        .contains("start in a region of 2 cells");
  }

  @Test
  void aSceneHasThePathAndTheCosts() {
    Map<String, ?> fields = Map.of("grid", List.of("S~#", ".G."), "costs", Map.of("~", 5));
    Puzzle maze = Maze.read(Field.named("puzzle", fields), Budget.of(60_000, 1 << 30));
    Scene.Walk walk = (Scene.Walk) maze.scene(new int[] {Step.D.code, Step.R.code});
    assertThat(walk.path()).containsExactly(new Cell(0, 0), new Cell(1, 0), new Cell(1, 1));
    assertThat(walk.costAt().applyAsInt(0, 1)).isEqualTo(5);
    assertThat(walk.costAt().applyAsInt(0, 2)).isZero();
  }

  @Test
  void everyMetricIsAsNearTheRootAsItsProofNeeds() {
    assertThat(miss(Metric.FINEST)).isEqualTo(2);
    assertThat(Metric.FINEST.straight() * Math.sqrt(2))
        .isGreaterThan(0.75 * 4096 * 4096 * CellCosts.MAX_COST);
    for (long cost = 1; cost < 4096L * 4096 * CellCosts.MAX_COST; cost *= 3) {
      assertThat(miss(Metric.fitting(cost))).isEqualTo(-1);
    }
  }

  /** P² − 2Q². */
  private static int miss(Metric metric) {
    BigInteger twice = BigInteger.valueOf(metric.straight()).pow(2).shiftLeft(1);
    return BigInteger.valueOf(metric.diagonal()).pow(2).subtract(twice).intValueExact();
  }

  /** 470832√2 is 665857 less 0.00000075, and 195025√2 is 275807 and 0.0000018. */
  @ParameterizedTest
  @CsvSource({"665857, 470832, DR", "275807, 195025, R"})
  void costsThatDifferByAMillionthAreToldApart(int straight, int aslant, String first) {
    // The way over a is one plain step longer than the way over b.
    List<String> rows = List.of(".a..", "xb#.", "#.#.", "#...");
    Map<String, Integer> costs = Map.of("a", straight - 1, "b", aslant, "x", 1_000_000);
    PlainMaze maze = new PlainMaze(rows, new Cell(0, 0), new Cell(3, 3), true, costs);
    for (Request request : List.of(maze.request(), maze.request().withAlgorithm(Algorithm.ASTAR))) {
      List<String> moves = SOLVER.solve(request).solution().moves();
      assertThat(moves).startsWith(first);
      assertThat(maze.replay(moves)).isEqualTo(maze.dijkstra().orElseThrow());
    }
  }

  /** On so large a map the general algorithms' √2 is 47321/33461, which is 0.0000000003 short. */
  @Test
  void aNamedAStarIsExactWhereItsRoundingWouldMisleadIt() {
    List<String> rows = new ArrayList<>(Collections.nCopies(1024, "#".repeat(4096)));
    List<String> corner = List.of(".a..", "xb#.", "#.#.", "#...");
    for (int row = 0; row < corner.size(); row++) {
      rows.set(row, corner.get(row) + "#".repeat(4092));
    }
    Map<String, Integer> costs = Map.of("a", 275_806, "b", 195_025, "x", 1_000_000);
    PlainMaze maze = new PlainMaze(rows, new Cell(0, 0), new Cell(3, 3), true, costs);
    Result result = SOLVER.solve(maze.request().withAlgorithm(Algorithm.ASTAR));
    assertThat(result.stats().method()).isEqualTo("astar");
    assertThat(maze.replay(result.solution().moves())).isEqualTo(maze.dijkstra().orElseThrow());
    Puzzle puzzle = Maze.read(maze.request().puzzle(), Budget.of(60_000, 1 << 30));
    assertThat(puzzle.weights().orElseThrow().isExactUpTo(result.solution().cost())).isFalse();
  }

  @Test
  void everyOpenCellIsAStartAndNoWallIs() {
    Puzzle maze =
        Maze.read(
            Field.named("puzzle", Map.of("grid", List.of("S#.", "..G"))),
            Budget.of(60_000, 1 << 20));
    List<Cell> starts = new ArrayList<>();
    for (int cell = 0; cell < 6; cell++) {
      Iterator<Integer> choices = List.of(cell / 3, cell % 3).iterator();
      Puzzle moved = maze.withStart(bound -> choices.next());
      if (moved != null) {
        starts.addAll(((Scene.Walk) moved.scene(new int[0])).path());
      }
    }
    assertThat(starts).hasSize(5).doesNotHaveDuplicates().doesNotContain(new Cell(0, 1));
  }

  @Test
  void anAnswerTooDearForTheGeneralAlgorithmsIsConfirmed() {
    List<String> rows = Maps.withTerrain(Maps.corridors(200, 200, 2, random), "~^", 1, random);
    PlainMaze maze =
        new PlainMaze(
            rows, new Cell(0, 0), new Cell(199, 199), true, Map.of("~", 1_000_000, "^", 707_107));
    Result result = SOLVER.solve(maze.request().withAlgorithm(Algorithm.ASTAR));
    assertThat(result.stats().method()).isEqualTo("astar");
    assertThat(maze.replay(result.solution().moves())).isEqualTo(maze.dijkstra().orElseThrow());
  }

  @ParameterizedTest
  @CsvSource({
    "1, false, ., two-way-flood",
    "9, false, ., two-way-flood",
    "12, false, ., jump-points",
    "3, true, ., jump-points",
    "3, true, ~, jump-points",
    "3, false, .~, radix-astar",
    "3, true, .~, radix-astar"
  })
  void aStoppedSearchHasProvedItsBound(int width, boolean diagonal, String kinds, String method) {
    List<String> rows = Maps.withTerrain(Maps.corridors(298, 298, width, random), kinds, 5, random);
    // A pillar makes a loop, so that wide corridors are no tree.
    rows.set(290, rows.get(290).substring(0, 290) + '#' + rows.get(290).substring(291));
    Map<String, Integer> costs = kinds.equals(".") ? Map.of() : Map.of("~", 7);
    PlainMaze plain = new PlainMaze(rows, new Cell(0, 0), new Cell(296, 296), diagonal, costs);
    Map<String, Object> fields = plain.puzzle();
    fields.put("open", kinds);
    Puzzle maze = Maze.read(Field.named("puzzle", fields), Budget.of(60_000, 1 << 30));
    double least = plain.dijkstra().orElseThrow().value();
    double bound = 0;
    for (long steps = 100; ; steps += steps / 4) {
      Budget budget =
          Budget.of(
              new Allowance(1L << 40, Allowance.NO_EXPIRY, steps, false, () -> false), 1L << 30);
      Search search = new Search(budget);
      Outcome outcome = search.run(() -> maze.solve(search, Solving.NO_TABLES));
      if (outcome instanceof Outcome.Solved) {
        assertThat(search.method()).isEqualTo(method);
        break;
      }
      assertThat(outcome).isEqualTo(new Outcome.Stopped(Limit.STEPS));
      long proved = search.bounds().lower();
      bound = maze.weights().map(weights -> weights.bound(proved)).orElse((double) proved);
      assertThat(bound).isLessThanOrEqualTo(least);
    }
    assertThat(bound).isGreaterThan(least / 2);
  }

  /** A whole-number cost has no diagonal step, and no straight line here is so long. */
  @Test
  void aParThatNoStartCostsIsRefutedWithoutSolvingEveryStart() {
    List<String> open = Maps.scattered(60, 60, 0, random);
    Request template =
        Request.read(
            "1",
            Map.of(
                "task",
                "generate",
                "par",
                60,
                "puzzle",
                new PlainMaze(open, new Cell(0, 0), new Cell(59, 59), true, Map.of()).puzzle()),
            null);
    Attempt brief = Attempt.limitedTo(2_000_000, () -> false);
    assertThat(SOLVER.attempt(template, brief).map(Result::status)).contains(Status.UNSOLVABLE);
    BigDecimal corner = BigDecimal.valueOf(59 * Math.sqrt(2));
    assertThat(SOLVER.attempt(template.with("par", corner), brief).map(Result::status))
        .contains(Status.SOLVED);
  }

  @Test
  void aLargeGridIsNotReadToItsEndOnceCancelled() {
    List<String> rows = new ArrayList<>(Maps.serpentine(600, 600));
    rows.set(599, "too short");
    Request request =
        new PlainMaze(rows, new Cell(0, 0), new Cell(2, 0), false, Map.of()).request();
    assertThat(SOLVER.attempt(request, Attempt.full(false, () -> true)).map(Result::status))
        .contains(Status.CANCELLED);
    assertThat(SOLVER.solve(request).error().field()).isEqualTo("puzzle.grid[599]");
  }

  @Test
  void tooLittleMemoryIsALimitAndTerrainStillGivesAWay() {
    List<String> rows = Maps.withTerrain(Maps.scattered(500, 500, 0, random), ".~", 5, random);
    PlainMaze maze = new PlainMaze(rows, new Cell(0, 0), new Cell(499, 499), false, Map.of("~", 3));
    assertThat(Solving.within(10_000).solve(maze.request()).status())
        .isEqualTo(Status.MEMORY_LIMIT);
    Result result = Solving.within(300_000).solve(maze.request());
    assertThat(result.status()).isEqualTo(Status.MEMORY_LIMIT);
    assertThat(result.solution().optimal()).isFalse();
    assertThat(maze.replay(result.solution().moves()).value()).isEqualTo(result.solution().cost());
  }

  @Test
  void theLargestSerpentineFitsInAFewBytesACell() {
    PlainMaze maze =
        new PlainMaze(
            Maps.serpentine(4096, 4096), new Cell(0, 0), new Cell(4094, 0), false, Map.of());
    Puzzle puzzle = Maze.read(maze.request().puzzle(), Budget.of(60_000, 1 << 30));
    Search search = new Search(Budget.of(60_000, 3L * 4096 * 4096));
    Outcome outcome = search.run(() -> puzzle.solve(search, Solving.NO_TABLES));
    assertThat(((Outcome.Solved) outcome).moves().length).isEqualTo(2048 * 4095 + 4094);
    // Its eight million moves take more than that as text.
    assertThat(Solving.within(5L * 4096 * 4096).solve(maze.request()).status())
        .isEqualTo(Status.SOLVED);
  }
}
