package dev.clew.puzzle.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.Game;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.blocks.rules.TrayCells;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.budget.Allowance;
import dev.clew.search.budget.Budget;
import dev.clew.search.budget.Limit;
import dev.clew.testing.Answers;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The kind as a user meets it, from JSON to result. */
class BlocksPuzzleTest {
  /** The goal is a block's letter, its row and its column, such as {@code A24}. */
  private static JsonNode ask(String grid, String goal, String fields, String options) {
    String goals =
        goal.replaceAll("(\\D)(\\d)(\\d)", "'$1': {'row': $2, 'col': $3},").replaceAll(",$", "");
    return Answers.to(
        "{'puzzle': {'type': 'blocks', 'grid': ['%s'], 'goal': {%s}%s}%s}"
            .formatted(grid.replace("/", "','"), goals, more(fields), more(options)));
  }

  private static String more(String fields) {
    return fields.isEmpty() ? "" : ", " + fields;
  }

  /** The published optima of the classic opening. */
  @ParameterizedTest
  @CsvSource({"step, 116", "slide, 90", "path, 81"})
  void solvesKlotskiByEachWayOfCounting(String move, int length) {
    JsonNode result = ask("BAAC/BAAC/DEEF/DGHF/I..J", "A31", "'move': '" + move + "'", "");
    assertThat(result.get("length").asInt()).isEqualTo(length);
    assertThat(result.get("optimal").asBoolean()).isTrue();
  }

  @ParameterizedTest(name = "{4}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          AA./.B      | A01 | ``                 | puzzle.grid[1]    | 3 cells, like the first row
          A................ | A01 | ``           | puzzle.grid[0]    | 1 to 16 cells, not 17
          A_.         | A01 | ``                 | puzzle.grid[0]    | "_" in column 1
          A../.A.     | A01 | ``                 | puzzle.grid[1]    | A is in two parts
          AA./.B.     | A01 | `'lengthwise': true` | puzzle.grid[1]  | never moves, write #
          AA./A..     | A01 | `'lengthwise': true` | puzzle.grid[0]  | straight bar
          AA.         | ``  | ``                 | puzzle.goal       | at least one block
          AA.         | a01 | ``                 | puzzle.goal.a     | the blocks are A
          AA.         | A03 | ``                 | puzzle.goal.A.col | from 0 to 2
          AA.         | A02 | ``                 | puzzle.goal.A     | stick out
          AA#         | A01 | ``                 | puzzle.goal.A     | cover a wall
          AA.         | A01 | `'move': 'jump'`   | puzzle.move       | step, slide, path
          AA.         | A01 | `'exit': 1`        | puzzle.exit       | unknown field
          """)
  void namesTheMistake(String grid, String goal, String fields, String field, String message) {
    JsonNode error = ask(grid, goal, fields, "").get("error");
    assertThat(error.get("field").asText()).isEqualTo(field);
    assertThat(error.get("message").asText()).contains(message);
  }

  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          A      | ``                   | a block, a colon and its steps
          A:     | ``                   | a block, a colon and its steps
          a:R    | ``                   | the blocks are A, B
          A:X    | ``                   | U, D, L or R
          A:RR   | ``                   | at step 2, A would hit B at row 0, col 3
          A:U    | ``                   | at step 1, A would leave the grid
          A:DD   | ``                   | at step 2, A would hit a wall
          A:RD   | ``                   | straight slide
          A:RR   | `'move': 'step'`     | single step
          A:RL   | `'move': 'path'`     | where it began
          A:D    | `'lengthwise': true` | only along its length: L or R
          """)
  void saysWhyAMoveIsIllegal(String move, String fields, String reason) {
    JsonNode error =
        ask("AA.B/...B/#.../....", "A02", fields, "'played': ['" + move + "']").get("error");
    assertThat(error.get("field").asText()).isEqualTo("played[0]");
    assertThat(error.get("message").asText()).contains(reason);
  }

  @ParameterizedTest(name = "{3}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          AA.BB.   | A04    | `'lengthwise': true` | another bar
          AA./...  | A10    | `'lengthwise': true` | cannot leave its lane
          A#.      | A02    | ``                   | walls
          AA.B/.... | A10B11 | ``                  | overlaps
          AB.      | A02    | ``                   | every reachable position
          """)
  void provesUnsolvable(String grid, String goal, String fields, String reason) {
    for (String algorithm : List.of("auto", "bfs", "astar")) {
      JsonNode result = ask(grid, goal, fields, "'algorithm': '" + algorithm + "'");
      assertThat(result.get("status").asText()).isEqualTo("UNSOLVABLE");
      assertThat(result.get("reason").asText()).contains(reason);
    }
  }

  @Test
  void anyLetterNamesABlockAndStepsMayBeLowerCase() {
    JsonNode result = ask("曹.../....", "曹13", "", "'played': ['曹:d']");
    assertThat(result.get("moves").toString()).isEqualTo("[\"曹:RRR\"]");
  }

  @Test
  void aRoomyTrayOfTheLargestSizeIsSolvedByTheHeuristic() {
    String rows = "ABCDEFGH......../" + "IJKLMNOP......../" + "................/".repeat(14);
    JsonNode result = ask(rows.substring(0, rows.length() - 1), "A99", "", "");
    assertThat(result.get("length").asInt()).isEqualTo(3);
  }

  private static final Map<String, Object> TWO_BARS =
      Map.of(
          "type",
          "blocks",
          "grid",
          List.of("AA.", "..B", "..B"),
          "goal",
          Map.of("A", Map.of("row", 0, "col", 1)),
          "lengthwise",
          true);

  @Test
  void aNewStartMayPutABarWithNoGoalInAnyLane() {
    Puzzle template = BlocksReader.read(Field.root(TWO_BARS));
    Random random = new Random(1);
    Set<Object> grids = new HashSet<>();
    for (int round = 0; round < 200; round++) {
      grids.add(template.withStart(random::nextInt).toRequest(Field.root(TWO_BARS)).get("grid"));
    }
    // A has two places, and each leaves B four.
    assertThat(grids).hasSize(8).contains(List.of("BAA", "B..", "..."));
  }

  @Test
  void aSceneHasEachStep() {
    int up = TrayCells.move(TrayCells.at(1, 2), TrayCells.at(0, 2));
    Scene.Sliding scene =
        (Scene.Sliding) BlocksReader.read(Field.root(TWO_BARS)).scene(new int[] {up});
    assertThat(scene.bodies().get(1).cells())
        .containsExactly(new Scene.Cell(1, 2), new Scene.Cell(2, 2));
    assertThat(scene.targets().get(0).cells())
        .containsExactly(new Scene.Cell(0, 1), new Scene.Cell(0, 2));
    assertThat(scene.moves()).containsExactly(List.of(new Scene.Shift(1, -1, 0)));
  }

  @Test
  void aBoardTooLargeToProveGetsABoundAndASolution() {
    String grid =
        "......R...dd/CF..XXR..Zdd/.F..XX...I../.M...DD..IUU/ccWW.DDOO.a./......QOOB../A.....Q..Bb./e.....GG..b./hLL..iGG.Tg./hHHJJ......./.N.KKff..P.Y/.SSKKff.VEEY";
    Puzzle puzzle =
        BlocksReader.read(
            Field.root(
                Map.of(
                    "grid", List.of(grid.split("/")),
                    "goal", Map.of("A", Map.of("row", 6, "col", 10)),
                    "move", "step")));
    var steps =
        new Allowance(Allowance.NO_EXPIRY, Allowance.NO_EXPIRY, 8_100_000, true, () -> false);
    Search search = new Search(Budget.of(steps, 1 << 28));
    assertThat(search.run(() -> puzzle.solve(search, Answers.TABLES)))
        .isEqualTo(new Outcome.Stopped(Limit.STEPS));
    List<String> moves = puzzle.namesOf(search.bounds().best());
    assertThat(search.bounds().lower()).isBetween(10L, moves.size() - 1L);
    Game game = puzzle.newGame(search.budget());
    assertThat(moves).allMatch(move -> game.play(move) != StateSpace.NO_MOVE);
    assertThat(game.isAtGoal()).isTrue();
  }
}
