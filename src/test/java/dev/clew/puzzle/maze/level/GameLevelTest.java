package dev.clew.puzzle.maze.level;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.format.json.RequestJson;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.Maze;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import dev.clew.solve.Request;
import dev.clew.solve.kinds.Kinds;
import dev.clew.testing.Answers;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameLevelTest {
  private static final String LEGEND =
      "{'c': 'coin', 'i': 'ice', 'k': 'key:red', 'K': 'door:red', 'Q': 'lock:red', '>': 'one-way:R',"
          + " '1': 'portal:a', 'x': 'goal'}";

  /** Rows are separated by slashes. */
  private static String level(String rows) {
    return "{'type': 'maze', 'grid': ['%s'], 'legend': %s}"
        .formatted(rows.replace("/", "', '"), LEGEND);
  }

  private static JsonNode answer(String rows, String options) {
    return Answers.to("{%s 'puzzle': %s}".formatted(options, level(rows)));
  }

  private static Puzzle read(Object puzzle) {
    return Kinds.read(
        ((Request) Answers.read("{'puzzle': " + puzzle + "}")).puzzle(),
        Budget.of(60_000, 1 << 26));
  }

  @ParameterizedTest
  @CsvSource({
    "k.S.KG, LLRRRRR",
    "cSG, LRR",
    "c.S.c., LLRRRR",
    "x..S.x, RR",
    "SiiiG, R",
    "S1#1G, RR",
    "kSQkQG, LRRRRR",
    // The shut door stops the slide above the goal, so the key must be left alone.
    "SiiK/k#G#, RD",
    // The key cannot be avoided, so it is used up on the lock to shut the door again.
    "SkiiK/#Q#G#, RDURD",
  })
  void eachRoleFollowsItsRule(String rows, String moves) {
    JsonNode result = answer(rows, "");
    assertThat(result.get("moves").valueStream().map(JsonNode::asText)).hasSize(moves.length());
    assertThat(
            answer(
                    rows,
                    "'task': 'verify', 'played': ['" + String.join("', '", moves.split("")) + "'],")
                .get("status")
                .asText())
        .isEqualTo("SOLVED");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SKkG  | R   | meets the door at row 0, col 1, and no key "red" is held
          SkQQG | RRR | meets the lock at row 0, col 3, and no key "red" is held
          G>S   | L   | one-way cell at row 0, col 1, which only R can enter
          Si#G  | RR  | from row 0, col 1 it runs into the wall at row 0, col 2
          ScG   | U   | leaves the grid
          ScG   | X   | the moves are U, D, L and R
          """)
  void anIllegalMoveHasAReason(String rows, String moves, String reason) {
    JsonNode error =
        answer(rows, "'played': ['" + String.join("', '", moves.split("")) + "'],").get("error");
    assertThat(error.get("field").asText()).isEqualTo("played[" + (moves.length() - 1) + "]");
    assertThat(error.get("message").asText()).contains(reason);
  }

  @ParameterizedTest
  @CsvSource({"auto", "dfs", "idastar"})
  void anUnsolvableLevelSaysWhatIsOutOfReach(String algorithm) {
    String options = "'algorithm': '" + algorithm + "',";
    assertThat(answer("GSKkc", options).get("reason").asText()).contains("coin at row 0, col 4");
    assertThat(answer("SKkG", options).get("reason").asText()).isEqualTo("no moves reach a goal");
    assertThat(answer("SkQQG", options).get("status").asText()).isEqualTo("UNSOLVABLE");
  }

  @Test
  void sixtyFourItemsAreAllowedAndNoMore() {
    assertThat(answer("S" + "c".repeat(62) + "kQG", "").get("length").asInt()).isEqualTo(65);
    assertThat(answer("S" + "c".repeat(65), "").at("/error/message").asText())
        .contains("col 65", "limit of 64");
  }

  @Test
  void aLegendWhoseGameRolesAreNotInTheGridGivesAPlainMaze() {
    assertThat(read(level("x.S.x"))).isInstanceOf(Maze.class);
  }

  @Test
  void aLevelWithHundredsOfDoorsIsSearchedCellByCell() {
    JsonNode result = answer("k.S" + "K".repeat(500) + "cG", "");
    assertThat(result.get("length").asInt()).isEqualTo(506);
    assertThat(result.at("/stats/method").asText()).isEqualTo("astar");
  }

  /** Too large for tables of distances, and slow enough to map that a first solution is sought. */
  @ParameterizedTest
  @CsvSource({"auto", "astar"})
  void aLargeMapNeedsLittleMemory(String algorithm) {
    String rows = "c.S.c.k.KG" + "#".repeat(2090) + ("/" + "#".repeat(2100)).repeat(2099);
    Request request =
        (Request)
            new RequestJson(1 << 23)
                .read(
                    Answers.json(
                            "{'algorithm': '%s', 'puzzle': %s}".formatted(algorithm, level(rows)))
                        .getBytes(UTF_8),
                    () -> "large");
    assertThat(Answers.to(request, Answers.withMemory(12 << 20)).get("length").asInt())
        .isEqualTo(11);
  }

  @Test
  void aSearchThatIsStoppedOffersASolutionAndABound() {
    JsonNode json = LevelSamples.scattered(200, 0.2, new Random(1)).withCoins(60);
    Puzzle puzzle = read(json);
    Search search = new Search(Budget.of(60_000, 1 << 26));
    assertThat(search.budget().tryFor(2_000_000, () -> puzzle.solve(search, Answers.TABLES)))
        .isEmpty();
    JsonNode moves =
        Answers.JSON.valueToTree(puzzle.namesOf(Objects.requireNonNull(search.bounds().best())));
    PlainLevel rules = new PlainLevel(json);
    assertThat(search.bounds().lower()).isBetween(500L, rules.replay(rules.start, moves));
  }

  @Test
  void aSceneHasEveryCellEnteredAndEveryFeature() {
    Scene.Walk walk = (Scene.Walk) read(level("Si1#1G")).scene(new int[] {3, 3});
    assertThat(walk.path()).extracting(Cell::col).containsExactly(0, 1, 2, 4, 5);
    assertThat(walk.features())
        .extracting(Scene.Feature::role)
        .containsExactly(Scene.Role.ICE, Scene.Role.PORTAL, Scene.Role.PORTAL);
  }

  /** No tour exists, so the penalties of its bound grow as far as they can. */
  @Test
  void coinsInManyDeadEndsAreUnsolvableAndNotOverMaxMoves() {
    JsonNode result =
        Answers.to(
            """
            {'puzzle': {'type': 'maze', 'grid': ['Sc%s', '##%s', '##%s'],
                        'legend': {'c': 'coin', 'v': 'one-way:D'}}}"""
                .formatted("..".repeat(62), "v#".repeat(62), "c#".repeat(62)));
    assertThat(result.get("status").asText()).isEqualTo("UNSOLVABLE");
  }
}
