package dev.clew.solve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.clew.testing.Answers;
import dev.clew.testing.RandomPuzzles;
import dev.clew.testing.Rules;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** On random puzzles of every kind, every algorithm agrees with a plain breadth-first search. */
class AgreementTest {
  private static final List<String> REMEMBERING =
      List.of("auto", "bfs", "bfs-sweep", "astar", "dfs-memo", "dfs-any");
  private static final List<String> ALL =
      List.of(
          "auto", "bfs", "bfs-sweep", "astar", "dfs-memo", "dfs-any", "dfs", "iddfs", "idastar");

  private final RandomPuzzles random = new RandomPuzzles(3);

  @Test
  void onMazes() {
    for (int round = 0; round < 60; round++) {
      agree(random.maze(2 + round % 4, 2 + round % 5, 0.3), true);
    }
  }

  @Test
  void onKnights() {
    for (int round = 0; round < 25; round++) {
      agree(round % 3 == 0 ? random.standardKnights(round % 6) : random.knights(round % 6), false);
    }
  }

  @Test
  void onTiles() {
    for (int round = 0; round < 40; round++) {
      agree(random.tiles(1 + round % 5, 2 + round % 4, round % 9), false);
    }
  }

  @Test
  void onPieces() {
    for (int round = 0; round < 150; round++) {
      agree(random.pieces(4 + round % 4, 1 + round % 3), true);
    }
  }

  /** Over 64 positions, and too many arrangements to index. The goal is a few moves away. */
  @Test
  void onPiecesThatMustBeHashed() {
    for (int round = 0; round < 6; round++) {
      ObjectNode puzzle = (ObjectNode) random.pieces(70 + 30 * round, 4);
      puzzle.set("goal", new Rules(puzzle).afterRandomMoves(5, new Random(round)));
      agree(puzzle, false);
    }
  }

  /** With no limit on depth, it would still be thousands of moves deep when time ran out. */
  @Test
  void dfsMemoComesBackFromALargeSpace() {
    JsonNode puzzle = random.tiles(4, 4, 12);
    check(request(puzzle, "dfs-memo"), new Rules(puzzle), new Rules(puzzle).shortest());
  }

  @Test
  void aBoardWrittenAsPiecesHasTheSameLength() {
    for (int round = 0; round < 30; round++) {
      JsonNode board =
          round % 2 == 0
              ? random.knights(6 + round)
              : random.tiles(2 + round % 4, 3 + round % 3, 16);
      JsonNode pieces = new Rules(board).asPieces();
      int length = Answers.to(request(board, "auto")).get("length").asInt();
      for (String algorithm : length > 12 ? List.of("auto") : List.of("auto", "bfs", "idastar")) {
        assertThat(new Rules(pieces).replay(Answers.to(request(pieces, algorithm)).get("moves")))
            .as("%s on %s", algorithm, board)
            .hasSize(length);
      }
    }
  }

  private static void agree(JsonNode puzzle, boolean fewStates) {
    Rules rules = new Rules(puzzle);
    int shortest = rules.shortest();
    for (String algorithm : REMEMBERING) {
      if (fewStates || !algorithm.startsWith("dfs")) {
        check(request(puzzle, algorithm), rules, shortest);
      }
    }
    for (String algorithm : shortest < 0 || shortest > 9 ? List.<String>of() : ALL) {
      check(request(puzzle, algorithm).put("maxMoves", shortest + 1), rules, shortest);
      if (shortest > 0) {
        JsonNode tooFew = Answers.to(request(puzzle, algorithm).put("maxMoves", shortest - 1));
        assertThat(tooFew.get("status").asText()).as("%s", tooFew).isEqualTo("OVER_MAX_MOVES");
        assertThat(tooFew.get("lowerBound").asInt()).isEqualTo(shortest);
      }
    }
  }

  private static void check(JsonNode request, Rules rules, int shortest) {
    JsonNode result = Answers.to(request);
    assertThat(result.get("status").asText())
        .as("%s", request)
        .isEqualTo(shortest < 0 ? "UNSOLVABLE" : "SOLVED");
    if (shortest >= 0) {
      boolean any = request.get("algorithm").asText().equals("dfs-any");
      assertThat(rules.replay(result.get("moves")).size())
          .as("%s", request)
          .isBetween(shortest, any ? request.path("maxMoves").asInt(Integer.MAX_VALUE) : shortest);
    }
  }

  private static ObjectNode request(JsonNode puzzle, String algorithm) {
    return Answers.JSON.createObjectNode().put("algorithm", algorithm).set("puzzle", puzzle);
  }
}
