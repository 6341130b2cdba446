package dev.clew.puzzle.sokoban;

import static dev.clew.puzzle.sokoban.PlainSokoban.UNSOLVABLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.sokoban.board.CellPacking;
import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.Warehouse;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.budget.Allowance;
import dev.clew.search.budget.Budget;
import dev.clew.search.budget.Limit;
import dev.clew.search.budget.LimitReached;
import dev.clew.testing.Answers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SokobanTest {
  private final Random random = new Random(11);

  private static JsonNode ask(String rows, String more) {
    return Answers.to(
        "{'puzzle': {'type': 'sokoban', 'grid': ['"
            + rows.replace("/", "','")
            + "']}"
            + more
            + "}");
  }

  private static Puzzle read(Map<String, Object> puzzle) {
    return SokobanPuzzle.KIND.reader().read(Field.named("puzzle", puzzle), Budget.of(60_000, 0));
  }

  private static Search limitedTo(long steps, long bytes) {
    return new Search(
        Budget.of(
            new Allowance(Allowance.NO_EXPIRY, Allowance.NO_EXPIRY, steps, true, () -> false),
            bytes));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @$./.$x  | puzzle.grid[1] | "x" in column 2 is not # (wall)
          @$./$.+  | puzzle.grid[1] | second player, in column 2; the first is at row 0, column 0
          -$.      | puzzle.grid    | has no player
          @$$.     | puzzle.grid    | but has 2 and 1
          +$.      | puzzle.grid    | but has 1 and 2
          """)
  void aMistakeIsNamedWithItsPlace(String rows, String field, String message) {
    JsonNode error = ask(rows, "").get("error");
    assertThat(error.get("field").asText()).isEqualTo(field);
    assertThat(error.get("message").asText()).contains(message);
  }

  @Test
  void aSideMayHave64CellsAndNoMore() {
    String corridor = "@$" + "-".repeat(61) + ".";
    assertThat(ask(corridor, "").get("length").asInt()).isEqualTo(62);
    assertThat(ask(String.join("/", corridor.split("")), "").get("length").asInt()).isEqualTo(62);
    assertThat(ask("#/" + corridor + "-", "").at("/error/field").asText())
        .isEqualTo("puzzle.grid[1]");
    assertThat(ask(corridor + "/#".repeat(64), "").at("/error/field").asText())
        .isEqualTo("puzzle.grid");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @$.    | u  | the player, at row 0, column 0, would walk into a wall
          @$$..  | r  | the box at row 0, column 1 has another box behind it
          .@$    | R  | the box at row 0, column 2 has a wall behind it
          @$.    | rr | a move is one step
          """)
  void anIllegalMoveGetsItsReason(String rows, String move, String reason) {
    JsonNode error = ask(rows, ", 'played': ['" + move + "']").get("error");
    assertThat(error.get("field").asText()).isEqualTo("played[0]");
    assertThat(error.get("message").asText()).contains(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .@$             | the box at row 0, column 2 cannot be pushed to any target
          @$$..           | the box at row 0, column 1 is not on a target
          @#-$.           | the player can never reach the box at row 0, column 3
          @$-$.#.         | the player can never reach the empty target at row 0, column 6
          """)
  void aLostStartGetsItsReason(String rows, String reason) {
    assertThat(ask(rows, "").get("reason").asText()).contains(reason);
    assertThat(ask(rows, ", 'algorithm': 'dfs'").get("reason").asText()).contains(reason);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyAlgorithmAgreesWithThePlainSearch(boolean byPushes) {
    List<String> algorithms =
        byPushes
            ? List.of("auto", "astar", "idastar")
            : List.of("auto", "astar", "idastar", "bfs", "bfs-sweep", "dfs-memo");
    for (int round = 0; round < 60; round++) {
      PlainSokoban level = PlainSokoban.random(random, 4, 4, 1 + round % 3, round % 4 > 0);
      int optimum = level.optima(byPushes).get(level.start);
      // With no solution, IDA* has to try every path.
      for (String algorithm : optimum == UNSOLVABLE ? algorithms.subList(0, 2) : algorithms) {
        JsonNode request =
            Answers.JSON.valueToTree(
                Map.of("puzzle", level.puzzle(byPushes), "algorithm", algorithm));
        JsonNode result = Answers.to(request);
        assertThat(result.get("status").asText())
            .as("%s", request)
            .isEqualTo(optimum == UNSOLVABLE ? "UNSOLVABLE" : "SOLVED");
        if (optimum != UNSOLVABLE) {
          List<String> moves = new ArrayList<>();
          result.get("moves").forEach(move -> moves.add(move.asText()));
          assertThat(level.isGoal(level.play(moves))).isTrue();
          assertThat(PlainSokoban.costOf(moves, byPushes)).as("%s", request).isEqualTo(optimum);
          assertThat(result.get(byPushes ? "cost" : "length").asInt()).isEqualTo(optimum);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theSpaceHasEveryStepAndNeverOverestimates(boolean byPushes) {
    for (int round = 0; round < 9; round++) {
      PlainSokoban level = PlainSokoban.random(random, 4, 5, 1 + round % 3, true);
      Puzzle puzzle = read(level.puzzle(byPushes));
      StateSpace space = puzzle.space(limitedTo(Allowance.ANY_STEPS, 0));
      Warehouse warehouse = level.position(level.start).warehouse();
      Successors children = new Successors(space);
      level
          .optima(byPushes)
          .forEach(
              (state, optimum) -> {
                long[] packed = pack(warehouse, state);
                if (optimum != UNSOLVABLE) {
                  assertThat(space.heuristic(packed, 0)).isLessThanOrEqualTo((long) optimum);
                }
                Map<String, PlainSokoban.State> moves = level.moves(state);
                assertThat(space.expand(packed, children)).isEqualTo(moves.size());
                for (int child = 0; child < moves.size(); child++) {
                  String name = Lurd.nameOf(children.moves[child]);
                  assertThat(children.states[child]).isEqualTo(pack(warehouse, moves.get(name))[0]);
                  assertThat(children.costs[child])
                      .isEqualTo(PlainSokoban.costOf(List.of(name), byPushes));
                }
              });
    }
  }

  private static long[] pack(Warehouse warehouse, PlainSokoban.State state) {
    Position position = PlainSokoban.position(warehouse, state);
    return new CellPacking(warehouse).pack(position.player(), position.boxes());
  }

  @Test
  void idaStarByPushesDoesNotTryEveryWalkOfALargeRoom() {
    List<String> rows = new ArrayList<>(Collections.nCopies(12, "-".repeat(12)));
    rows.set(5, "@--$--.-$--.");
    JsonNode request =
        Answers.JSON.valueToTree(
            Map.of("puzzle", new PlainSokoban(rows).puzzle(true), "algorithm", "idastar"));
    JsonNode result = Answers.to(request);
    assertThat(result.get("cost").asInt()).isEqualTo(6);
    assertThat(result.at("/stats/expanded").asInt()).isLessThan(100);
  }

  @ParameterizedTest
  @CsvSource({"3000000, 100000000, STEPS", "100000000, 4000000, MEMORY"})
  void aLevelTooLargeToProveGetsABoundAndASolution(long steps, long bytes, Limit limit) {
    List<String> rows = new ArrayList<>(Collections.nCopies(20, "-".repeat(30)));
    rows.set(0, "@");
    rows.set(3, "-$-".repeat(10));
    rows.set(16, "--.".repeat(10));
    PlainSokoban level = new PlainSokoban(rows);
    Puzzle puzzle = read(level.puzzle(false));
    Search search = limitedTo(steps, bytes);
    // A stop is thrown, since generate takes any outcome that is returned for a proof.
    assertThatThrownBy(() -> puzzle.solve(search, Answers.TABLES))
        .isInstanceOfSatisfying(
            LimitReached.class, stop -> assertThat(stop.limit()).isEqualTo(limit));
    int[] best = search.bounds().best();
    assertThat(level.isGoal(level.play(puzzle.namesOf(best)))).isTrue();
    assertThat(search.bounds().lower()).isBetween(130L, best.length - 1L);
  }

  @Test
  void everyStartOfLiveBoxesComesFromOneSeriesOfChoices() {
    Map<String, Object> template = Map.of("type", "sokoban", "grid", List.of("@$-$..", "#-"));
    Puzzle puzzle = read(template);
    Set<Object> grids = new HashSet<>();
    // The five cells from the first box rightward are live: 10 pairs, each with 5 cells for the
    // player.
    for (int pair = 0; pair < 10; pair++) {
      for (int player = 0; player < 5; player++) {
        Map<Integer, Integer> choiceByOptions = Map.of(10, pair, 5, player);
        grids.add(
            puzzle
                .withStart(choiceByOptions::get)
                .toRequest(Field.named("puzzle", template))
                .get("grid"));
      }
    }
    assertThat(grids)
        .hasSize(50)
        .contains(template.get("grid"), List.of("----**", "#@"), List.of("-$$-+.", "#-"));
  }

  @Test
  void newStartsKeepTheLevelAndReadBack() {
    PlainSokoban level = PlainSokoban.random(random, 20, 20, 30, true);
    Field template = Field.named("puzzle", level.puzzle(false));
    Puzzle puzzle = read(level.puzzle(false));
    for (int round = 0; round < 50; round++) {
      puzzle =
          round % 10 == 0
              ? puzzle.withStart(random::nextInt)
              : puzzle.withOnePieceMoved(random::nextInt);
      Map<String, Object> request = puzzle.toRequest(template);
      assertThat(withoutPieces(request.get("grid"))).isEqualTo(withoutPieces(level.rows));
      Search search = limitedTo(Allowance.ANY_STEPS, 0);
      assertThat(read(request).space(search).start()).isEqualTo(puzzle.space(search).start());
    }
  }

  private static String withoutPieces(Object rows) {
    return rows.toString().replaceAll("[@$]", " ").replaceAll("[+*]", ".");
  }

  @Test
  void aSceneMovesTheBoxThatIsPushed() {
    Puzzle puzzle = read(Map.of("type", "sokoban", "grid", List.of(" #*@$-.")));
    int push = Lurd.step(Lurd.RIGHT, true);
    var scene = (Scene.Sliding) puzzle.scene(new int[] {push, push, Lurd.step(Lurd.LEFT, false)});
    List<Scene.Shift> both = List.of(new Scene.Shift(0, 0, 1), new Scene.Shift(2, 0, 1));
    assertThat(scene.moves()).containsExactly(both, both, List.of(new Scene.Shift(0, 0, -1)));
    assertThat(scene.bodies().get(2).cells()).containsExactly(new Scene.Cell(0, 4));
    assertThat(scene.floorAt().applyAsInt(0, 0)).as("outside the wall").isZero();
    assertThat(scene.floorAt().applyAsInt(0, 5)).isOne();
  }
}
