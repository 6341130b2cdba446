package dev.clew.puzzle.maze.level;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.clew.puzzle.Game;
import dev.clew.puzzle.maze.level.PlainLevel.State;
import dev.clew.puzzle.maze.level.route.LevelStrategy;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import dev.clew.solve.Request;
import dev.clew.solve.kinds.Kinds;
import dev.clew.testing.Answers;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds every bound and pruning to plain Dijkstra over cells and items. */
class LevelAgreementTest {
  private static final int ROUNDS = 500;

  private final Random random = new Random(14);

  private static ObjectNode request(JsonNode puzzle, String algorithm) {
    return Answers.JSON.createObjectNode().put("algorithm", algorithm).set("puzzle", puzzle);
  }

  private static void check(ObjectNode request, PlainLevel rules, State from, long optimum) {
    JsonNode result = Answers.to(request);
    assertThat(result.get("status").asText())
        .as("%s: %s", request, result)
        .isEqualTo(optimum < 0 ? "UNSOLVABLE" : "SOLVED");
    if (optimum >= 0) {
      assertThat(rules.replay(from, result.get("moves"))).as("%s", request).isEqualTo(optimum);
      assertThat(result.get("lowerBound").asLong()).isEqualTo(optimum);
    }
  }

  /** Small levels are solved before the pattern database and the greedy searches get a turn. */
  private static void checkWithEveryTurn(ObjectNode request, long optimum) {
    Search search = new Search(Budget.of(60_000, 1 << 26));
    Game game =
        Kinds.read(((Request) Answers.read(request.toString())).puzzle(), search.budget())
            .newGame(search.budget());
    request.path("played").forEach(move -> game.play(move.asText()));
    if (game.position() instanceof GameLevel level) {
      new LevelStrategy(level.quest, search).solve(0);
      assertThat(search.bounds().upper())
          .as("%s", request)
          .isEqualTo(optimum < 0 ? Long.MAX_VALUE : optimum);
      assertThat(search.bounds().lower()).isLessThanOrEqualTo(search.bounds().upper());
    }
  }

  @Test
  void smallLevelsWithEveryRoleFromTheStartAndMidGame() {
    int solvable = 0;
    for (int round = 0; round < ROUNDS; round++) {
      JsonNode puzzle = LevelSamples.mixed(random);
      PlainLevel rules = new PlainLevel(puzzle);
      ObjectNode request = request(puzzle, "auto");
      State state = rules.start;
      for (int tries = round % 2 * 25; tries > 0 && !rules.isWon(state); tries--) {
        String move = PlainLevel.MOVES.get(random.nextInt(4));
        State next = rules.play(state, move);
        if (next != null) {
          state = next;
          request.withArray("played").add(move);
        }
      }
      long optimum = rules.cheapest(state);
      solvable += optimum > 0 ? 1 : 0;
      check(request, rules, state, optimum);
      checkWithEveryTurn(request, optimum);
      check(request.deepCopy().put("algorithm", "astar"), rules, state, optimum);
      if (optimum > 0 && !puzzle.has("costs")) {
        check(request.put("maxMoves", optimum), rules, state, optimum);
        assertThat(Answers.to(request.put("maxMoves", optimum - 1)).get("status").asText())
            .isEqualTo("OVER_MAX_MOVES");
      }
    }
    assertThat(solvable).isBetween(ROUNDS / 2, ROUNDS * 19 / 20);
  }

  @Test
  void mazesWithManyKeysOrCoins() {
    for (int round = 0; round < ROUNDS / 60; round++) {
      double loops = round % 3 * 0.1;
      for (JsonNode puzzle :
          List.of(
              LevelSamples.corridors(17, loops, random).withKeys(4, round % 2 == 0),
              LevelSamples.corridors(9, loops, random).withVault(6),
              LevelSamples.scattered(9, loops, random).withCoins(7))) {
        PlainLevel rules = new PlainLevel(puzzle);
        long optimum = rules.cheapest(rules.start);
        check(request(puzzle, "auto"), rules, rules.start, optimum);
        checkWithEveryTurn(request(puzzle, "auto"), optimum);
      }
    }
  }
}
