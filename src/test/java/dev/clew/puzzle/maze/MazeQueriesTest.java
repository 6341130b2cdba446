package dev.clew.puzzle.maze;

import static dev.clew.puzzle.maze.Solving.SOLVER;
import static dev.clew.puzzle.maze.Solving.maze;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.PlainMaze.Cost;
import dev.clew.solve.Attempt;
import dev.clew.solve.Request;
import dev.clew.solve.Solver;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Many queries on one map, against the textbook search. */
class MazeQueriesTest {
  private static final int ROUNDS = Integer.getInteger("maze.rounds", 1000) / 250;
  private static final String SMALL = "'grid': ['..#.', '..#.']";
  private static final String ACROSS =
      "{'start': {'row': 0, 'col': 0}, 'goal': {'row': 1, 'col': 1}}";

  private final Random random = new Random(16);

  @ParameterizedTest
  @CsvSource({
    "false, 1, 1, 1",
    "true, 1, 1, 1",
    "true, 7, 7, 7",
    "false, 1, 3, 10",
    "true, 1, 3, 10",
    "false, 40, 41, 255",
    "true, 1, 2, 255",
    "true, 99, 140, 255",
    "false, 7, 1000, 1000000",
    "true, 7, 1000, 1000000",
    "true, 707107, 999999, 1000000"
  })
  void everyAnswerIsExactHoweverFarTheMapIsPrepared(
      boolean diagonal, int floor, int mud, int rock) {
    Map<String, Integer> costs = rock == 1 ? Map.of() : Map.of(".", floor, "~", mud, "^", rock);
    for (int round = 0; round < ROUNDS; round++) {
      List<String> map = Maps.any(20 + random.nextInt(30), 20 + random.nextInt(30), random);
      if (!costs.isEmpty()) {
        map = Maps.withTerrain(map, "..~^", 1 + random.nextInt(6), random);
      }
      assertExact(map, diagonal, costs, SOLVER, 600);
    }
  }

  @Test
  void straightStepsThroughCorridorsAreExactWithLoopsAndWithout() {
    for (int width : new int[] {1, 2, 5}) {
      List<String> map = Maps.corridors(90, 80, width, random);
      assertExact(map, false, Map.of(), SOLVER, 1000);
      assertExact(Maps.withGaps(map, 100, random), false, Map.of(), SOLVER, 3000);
    }
  }

  @ParameterizedTest
  @CsvSource({"false", "true"})
  void manyQueriesAmongWallsGetAHierarchyOfSubgoals(boolean diagonal) {
    List<String> map = Maps.rooms(150, 140, 5, random);
    Result result = assertExact(map, diagonal, Map.of(), SOLVER, 2500);
    Result few = assertExact(map, diagonal, Map.of(), SOLVER, 40);
    assertThat(result.stats().method()).isEqualTo("subgoal-hierarchy+landmarks");
    assertThat(few.stats().method()).doesNotContain("subgoal");
  }

  @Test
  void landmarksSaveMostOfTheWork() {
    List<String> map = Maps.withTerrain(Maps.scattered(100, 100, 0.1, random), ".~", 3, random);
    long few = assertExact(map, true, Map.of("~", 9), SOLVER, 16).stats().expanded() / 16;
    long many = assertExact(map, true, Map.of("~", 9), SOLVER, 600).stats().expanded() / 600;
    assertThat(many).isLessThan(few / 3);
  }

  /** Only a landmark behind the start knows what it costs to enter a goal in dear ground. */
  @Test
  void landmarksSaveWorkWhereCostsAreFarApart() {
    List<String> map = Maps.withTerrain(Maps.scattered(100, 100, 0.1, random), "..^", 8, random);
    Map<String, Integer> costs = Map.of("^", 1_000_000);
    long few = assertExact(map, false, costs, SOLVER, 30).stats().expanded() / 30;
    long many = assertExact(map, false, costs, SOLVER, 400).stats().expanded() / 400;
    assertThat(many).isLessThan(few / 2);
  }

  @ParameterizedTest
  @CsvSource({"false", "true"})
  void waysTooLongForSixteenBitsAreExact(boolean diagonal) {
    List<String> corridors = Maps.withGaps(Maps.corridors(70, 70, 2, random), 300, random);
    List<String> map = Maps.withTerrain(corridors, ".~", 2, random);
    Result result = assertExact(map, diagonal, Map.of(".", 254, "~", 255), SOLVER, 400);
    assertThat(result.stats().method()).endsWith("+landmarks");
  }

  @ParameterizedTest
  @CsvSource({"true, 1", "false, 5"})
  void aHundredThousandQueriesAreAllAnswered(boolean diagonal, int mud) {
    List<String> map = Maps.withTerrain(Maps.scattered(12, 12, 0.15, random), ".~", 2, random);
    assertExact(map, diagonal, Map.of("~", mud), SOLVER, 100_000);
  }

  @Test
  void eachQueryOnAGameLevelBeginsWithNoKeys() {
    String query = "{'start': {'row': 0, 'col': %d}, 'goal': {'row': 0, 'col': %d}}";
    Result result =
        maze(
            "'grid': ['k...K..'], 'legend': {'k': 'key:red', 'K': 'door:red'}",
            "'queries': [%s, %s, %s, %s, %s]"
                .formatted(
                    query.formatted(2, 5),
                    query.formatted(3, 6),
                    query.formatted(6, 1),
                    query.formatted(2, 7),
                    query.formatted(1, 2)));
    assertThat(result.status()).isEqualTo(Status.SOLVED);
    List<Answer> answers = answersOf(result);
    assertThat(answers)
        .extracting(Answer::status)
        .containsExactly(
            Status.SOLVED, Status.SOLVED, Status.UNSOLVABLE, Status.INVALID, Status.SOLVED);
    assertThat(String.join("", answers.get(0).solution().moves())).isEqualTo("LLRRRRR");
    assertThat(String.join("", answers.get(1).solution().moves())).isEqualTo("LLLRRRRRR");
    assertThat(answers.get(4).solution().moves()).containsExactly("R");
  }

  @Test
  void withTooLittleMemoryToPrepareTheAnswersAreStillGiven() {
    List<String> map = Maps.scattered(200, 200, 0.15, random);
    for (long bytes : new long[] {450_000, 700_000, 1_200_000}) {
      assertExact(map, true, Map.of(), Solving.within(bytes), 100);
      assertExact(
          Maps.withTerrain(map, ".~", 3, random), true, Map.of("~", 4), Solving.within(bytes), 100);
    }
  }

  /**
   * Checks some thirty answers, from all through the request. One query in five has several goals.
   */
  private Result assertExact(
      List<String> map, boolean diagonal, Map<String, Integer> costs, Solver solver, int count) {
    PlainMaze first = PlainMaze.across(map, diagonal, costs, random);
    List<PlainMaze> asked = new ArrayList<>();
    for (int query = 0; query < count; query++) {
      // A prime number of different queries is enough, and quicker to make.
      asked.add(
          query >= 2999
              ? asked.get(query - 2999)
              : first.withOtherEnds(
                  random.nextInt(5) == 0 ? 1 + random.nextInt(random.nextBoolean() ? 4 : 90) : 1,
                  random));
    }
    Request request =
        first
            .request()
            .with("queries", asked.stream().map(PlainMaze::ends).toList())
            .with("path", random.nextBoolean() ? "moves" : "corners");
    Result result = solver.solve(request);
    assertThat(result.status()).isEqualTo(Status.SOLVED);
    assertThat(answersOf(result)).hasSize(count);
    for (int query = 0; query < count; query += 1 + count / 30) {
      PlainMaze maze = asked.get(query);
      Answer answer = answersOf(result).get(query);
      Optional<Cost> least = maze.dijkstra();
      assertThat(answer.status())
          .as(maze::toString)
          .isEqualTo(least.isPresent() ? Status.SOLVED : Status.UNSOLVABLE);
      if (least.isPresent()) {
        List<String> moves = movesOf(answer.solution(), maze.start());
        assertThat(maze.replay(moves)).as(maze::toString).isEqualTo(least.get());
        assertThat(answer.solution().length()).isEqualTo(moves.size());
        assertThat(answer.solution().optimal()).isTrue();
        assertThat(answer.solution().measure())
            .isCloseTo(least.get().value(), withinPercentage(1e-9));
      }
    }
    return result;
  }

  private static List<String> movesOf(Part.Solution solution, Cell start) {
    if (!(solution.path() instanceof Part.Path.Corners corners)) {
      return solution.moves();
    }
    int[] cells = corners.cells();
    assertThat(cells).startsWith(start.row(), start.col());
    List<String> moves = new ArrayList<>();
    for (int at = 2; at < cells.length; at += 2) {
      int down = cells[at] - cells[at - 2];
      int right = cells[at + 1] - cells[at - 1];
      String move =
          (down < 0 ? "U" : down > 0 ? "D" : "") + (right < 0 ? "L" : right > 0 ? "R" : "");
      assertThat(down == 0 || right == 0 || Math.abs(down) == Math.abs(right)).isTrue();
      assertThat(move)
          .as("a corner is a turn")
          .isNotIn("", moves.isEmpty() ? "" : moves.get(moves.size() - 1));
      moves.addAll(Collections.nCopies(Math.max(Math.abs(down), Math.abs(right)), move));
    }
    return moves;
  }

  private static List<Answer> answersOf(Result result) {
    return result.part(Part.Answers.class).each();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'start': {'row': 0, 'col': 2}, 'goal': {'row': 0, 'col': 0}} | queries[1].start
          {'start': {'row': 0, 'col': 0}, 'goal': {'row': 2, 'col': 0}} | queries[1].goal.row
          {'goal': {'row': 0, 'col': 0}}                                | queries[1].start
          {'start': {'row': 0, 'col': 0}, 'goals': []}                  | queries[1].goals
          {'start': {'row': 0, 'col': 0}, 'goals': [{'row': 0}]}        | queries[1].goals[0].col
          {'start': {'row': 0, 'col': 0}, 'grid': ['.']}                | queries[1].grid
          null                                                          | queries[1]
          """)
  void aBadQueryIsInvalidAlone(String query, String place) {
    Result result = maze(SMALL, "'queries': [%s, %s, %s]".formatted(ACROSS, query, ACROSS));
    assertThat(result.status()).isEqualTo(Status.SOLVED);
    assertThat(answersOf(result))
        .extracting(Answer::status)
        .containsExactly(Status.SOLVED, Status.INVALID, Status.SOLVED);
    assertThat(answersOf(result).get(1).error().field()).isEqualTo(place);
  }

  @Test
  void aMistakeThatIsNoQuerysOwnRefusesTheRequest() {
    String one = "'queries': [" + ACROSS + "]";
    assertThat(maze("'grid': ['.?']", one).error().field()).isEqualTo("puzzle.grid[0]");
    assertThat(maze(SMALL, "'queries': " + ACROSS).error().field()).isEqualTo("queries");
    assertThat(maze(SMALL + ", 'diagonal': true", one + ", 'maxMoves': 3").error().field())
        .isEqualTo("maxMoves");
    Request tiles = Request.of("1", Map.of("type", "tiles", "board", List.of(List.of(1, 0))));
    assertThat(SOLVER.solve(tiles.with("queries", List.of())).error().field()).isEqualTo("queries");
  }

  @Test
  void aQueryMayLeaveAnEndToThePuzzle() {
    Result result = maze("'grid': ['S..G']", "'queries': [{'start': {'row': 0, 'col': 2}}, {}]");
    assertThat(answersOf(result))
        .extracting(answer -> answer.solution().length())
        .containsExactly(1, 3);
  }

  @Test
  void aNamedAlgorithmAndMaxMovesApplyToEachQuery() {
    String near = "{'start': {'row': 0, 'col': 0}, 'goal': {'row': 0, 'col': 1}}";
    Result result =
        maze(
            SMALL,
            "'queries': [%s, %s], 'algorithm': 'iddfs', 'maxMoves': 1".formatted(near, ACROSS));
    assertThat(result.stats().method()).isEqualTo("iddfs");
    assertThat(answersOf(result))
        .extracting(Answer::status)
        .containsExactly(Status.SOLVED, Status.OVER_MAX_MOVES);
  }

  @Test
  void maxMovesHoldsOnAPreparedMap() {
    PlainMaze maze =
        new PlainMaze(Maps.serpentine(41, 41), new Cell(0, 0), new Cell(40, 0), false, Map.of());
    int steps = maze.breadthFirst().orElseThrow();
    Request request = maze.request().with("queries", Collections.nCopies(200, Map.of()));
    assertThat(answersOf(SOLVER.solve(request.withMaxMoves(steps))))
        .allMatch(answer -> answer.status() == Status.SOLVED);
    assertThat(answersOf(SOLVER.solve(request.withMaxMoves(steps - 1))))
        .allMatch(answer -> answer.status() == Status.OVER_MAX_MOVES);
  }

  @ParameterizedTest
  @CsvSource({"true, auto", "false, auto", "false, bfs"})
  void queriesThatALimitLeavesUnreachedHaveItsStatus(boolean diagonal, String algorithm) {
    PlainMaze maze =
        new PlainMaze(
            Maps.corridors(62, 62, 2, random),
            new Cell(0, 0),
            new Cell(60, 60),
            diagonal,
            Map.of());
    Request request =
        maze.request()
            .with("queries", Collections.nCopies(5000, Map.of()))
            .with("algorithm", algorithm);
    AtomicInteger looks = new AtomicInteger();
    Result cancelled =
        SOLVER
            .attempt(request, Attempt.full(false, () -> looks.incrementAndGet() > 20))
            .orElseThrow();
    assertStoppedPartWay(cancelled, Status.CANCELLED);
    assertStoppedPartWay(Solving.within(500_000).solve(request), Status.MEMORY_LIMIT);
  }

  @Test
  void theQueryThatALimitInterruptsKeepsItsBestWayAndBound() {
    List<String> map = Maps.withTerrain(Maps.scattered(300, 300, 0, random), ".~", 3, random);
    PlainMaze maze = new PlainMaze(map, new Cell(0, 0), new Cell(299, 299), false, Map.of("~", 9));
    Request request = maze.request().with("queries", List.of(Map.of(), Map.of()));
    AtomicInteger looks = new AtomicInteger();
    List<Answer> answers =
        answersOf(
            SOLVER
                .attempt(request, Attempt.full(false, () -> looks.incrementAndGet() > 20))
                .orElseThrow());
    assertThat(answers).extracting(Answer::status).containsOnly(Status.CANCELLED);
    assertThat(maze.replay(answers.get(0).solution().moves()).value())
        .isGreaterThan(answers.get(0).lowerBound());
    assertThat(answers.get(0).lowerBound()).isGreaterThan(598);
    assertThat(answers.get(1).solution()).isNull();
  }

  private static void assertStoppedPartWay(Result result, Status status) {
    assertThat(result.status()).isEqualTo(status);
    List<Status> statuses = answersOf(result).stream().map(Answer::status).toList();
    assertThat(statuses).hasSize(5000).containsOnly(Status.SOLVED, status);
    assertThat(statuses.lastIndexOf(Status.SOLVED)).isLessThan(statuses.indexOf(status));
  }
}
