package dev.clew.solve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.testing.Answers;
import dev.clew.testing.RandomPuzzles;
import dev.clew.testing.Rules;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Verifying, analyzing and generating, on puzzles small enough to check by eye or by brute force.
 */
class TasksTest {
  private static final String ROOM = "'puzzle': {'type': 'maze', 'grid': ['S..', '...', '..G']}";
  private static final String SIX = "'puzzle': {'type': 'tiles', 'board': [[1, 2, 3], [4, 5, 0]]}";

  private static JsonNode ask(String fields) {
    return Answers.to("{" + fields + "}");
  }

  private static String status(JsonNode result) {
    return result.get("status").asText();
  }

  @Test
  void verifyTellsFinishedFromUnfinishedAndIllegal() {
    JsonNode finished = ask(ROOM + ", 'task': 'verify', 'played': ['R', 'L', 'd', 'D', 'R', 'R']");
    assertThat(status(finished)).isEqualTo("SOLVED");
    assertThat(finished.get("length").asInt()).isEqualTo(6);
    assertThat(finished.has("optimal")).isFalse();
    assertThat(finished.at("/stats/expanded").asInt()).isZero();
    assertThat(status(ask(ROOM + ", 'task': 'verify', 'played': ['R']"))).isEqualTo("UNFINISHED");
    assertThat(ask(ROOM + ", 'task': 'verify', 'played': ['R', 'U']").at("/error/field").asText())
        .isEqualTo("played[1]");
  }

  @Test
  void aKnownParIsEchoedAndNotSearchedFor() {
    JsonNode searched = ask(ROOM + ", 'played': ['R', 'L']");
    JsonNode given = ask(ROOM + ", 'played': ['R', 'L'], 'par': 5");
    assertThat(List.of(searched.get("par").asInt(), searched.get("wasted").asInt()))
        .containsExactly(4, 2);
    assertThat(List.of(given.get("par").asInt(), given.get("wasted").asInt()))
        .containsExactly(5, 1);
    assertThat(2 * given.at("/stats/expanded").asInt())
        .isEqualTo(searched.at("/stats/expanded").asInt());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "'task': 'verify' | played",
        "'task': 'verify', 'played': [], 'algorithm': 'bfs' | algorithm",
        "'task': 'generate' | par",
        "'task': 'generate', 'par': 2.5 | par",
        "'task': 'generate', 'par': 2, 'played': [] | played",
        "'task': 'generate', 'par': 2, 'carve': true | carve",
        "'task': 'play' | task",
        "'seed': 'monday' | seed",
        "'par': 3 | par",
        "'path': 'corners' | path",
        "'trace': true | trace",
        "'trace': true, 'algorithm': 'bfs' | trace"
      })
  void aFieldThatHasNoUseOrIsMissingIsNamed(String fields, String named) {
    assertThat(ask(SIX + ", " + fields).at("/error/field").asText()).isEqualTo(named);
  }

  @Test
  void analyzeCountsTheWaysAcrossARoom() {
    assertThat(ask(ROOM + ", 'task': 'analyze'").get("analysis"))
        .hasToString(
            Answers.json("{'optimalSolutions':6,'bestMoves':['D','R'],'canGetStuck':false}"));
    assertThat(ask(ROOM + ", 'task': 'analyze', 'played': ['R', 'R']").get("analysis"))
        .hasToString(Answers.json("{'optimalSolutions':1,'bestMoves':['D'],'canGetStuck':false}"));
  }

  @Test
  void aCountTooLargeForJsonIsTheLargestThatFits() {
    String open = ("'" + ".".repeat(40) + "', ").repeat(38);
    JsonNode result =
        ask(
            "'task': 'analyze', 'puzzle': {'type': 'maze', 'grid': ['S%s', %s'%1$sG']}"
                .formatted(".".repeat(39), open));
    assertThat(result.at("/analysis/optimalSolutions").asLong()).isEqualTo(9007199254740991L);
  }

  @Test
  void whatIsNotProvedIsLeftOutWithAReason() {
    JsonNode result =
        ask(
            "'task': 'analyze', 'algorithm': 'dfs-any', 'puzzle': {'type': 'maze', 'grid': ['SG.', '...']}");
    assertThat(result.get("optimal").asBoolean()).isFalse();
    assertThat(result.get("analysis")).hasToString("{\"canGetStuck\":false}");
    assertThat(result.get("reason").asText()).contains("optimalSolutions");
  }

  @Test
  void generatedPuzzlesHaveTheirParByPlainSearch() {
    RandomPuzzles random = new RandomPuzzles(15);
    int made = 0;
    for (int round = 0; round < 60; round++) {
      JsonNode template =
          switch (round % 4) {
            case 0 -> random.maze(5, 6, 0.2);
            case 1 -> random.knights(2);
            case 2 -> random.tiles(2, 3 + round % 3, 4);
            default -> random.pieces(6, 3);
          };
      int par = 1 + round % 5;
      JsonNode result =
          ask(
              "'task': 'generate', 'par': %d, 'seed': %d, 'puzzle': %s"
                  .formatted(par, round, template));
      if (!status(result).equals("UNSOLVABLE")) {
        Rules rules = new Rules(result.get("puzzle"));
        assertThat(rules.replay(result.get("moves"))).hasSize(par).hasSize(rules.shortest());
        made++;
      }
    }
    assertThat(made).isGreaterThan(45);
  }

  /** The hardest of the 360 solvable 2 × 3 boards takes 21 moves. */
  @Test
  void aParPastTheHardestStartIsProvedImpossible() {
    assertThat(new Rules(ask(SIX + ", 'task': 'generate', 'par': 21").get("puzzle")).shortest())
        .isEqualTo(21);
    assertThat(status(ask(SIX + ", 'task': 'generate', 'par': 22"))).isEqualTo("UNSOLVABLE");
    String anyRed =
        "'puzzle': {'type': 'pieces', 'edges': [['a', 'b'], ['b', 'c'], ['c', 'd']], 'start': {'a': 'red', 'b': 'red'}, 'goal': {'d': 'red'}}";
    assertThat(status(ask(anyRed + ", 'task': 'generate', 'par': 2"))).isEqualTo("SOLVED");
    assertThat(status(ask(anyRed + ", 'task': 'generate', 'par': 3"))).isEqualTo("UNSOLVABLE");
  }

  @Test
  void uniqueLeavesOnlyStartsWithOneSolution() {
    assertThat(status(ask(ROOM + ", 'task': 'generate', 'par': 3"))).isEqualTo("SOLVED");
    assertThat(status(ask(ROOM + ", 'task': 'generate', 'par': 3, 'unique': true")))
        .isEqualTo("UNSOLVABLE");
  }

  @Test
  void oneSeedGivesOnePuzzleAndSeedsSpread() {
    String request =
        "'task': 'generate', 'par': 20, 'seed': 'day-%d', 'puzzle': {'type': 'knights', 'board': ['11111', '01111', '00*11', '00001', '00000']}";
    List<JsonNode> puzzles =
        IntStream.range(0, 12).mapToObj(day -> ask(request.formatted(day)).get("puzzle")).toList();
    assertThat(puzzles).doesNotContainNull().doesNotHaveDuplicates();
    assertThat(ask(request.formatted(3)).get("puzzle")).isEqualTo(puzzles.get(3));
  }

  @Test
  void aTraceHasEachExpansionInOrder() {
    JsonNode result =
        ask("'algorithm': 'bfs', 'trace': true, 'puzzle': {'type': 'maze', 'grid': ['.S..G']}");
    assertThat(result.get("visited")).hasToString("[[0,1],[0,0],[0,2],[0,3]]");
  }
}
