package dev.clew.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.clew.testing.Answers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Stored requests for the games and the tasks keep the answers that plain reference solvers gave:
 * optima, pars, counts of solutions and traps. Each kind's own tests replay moves under plain
 * rules.
 */
class TaskCasesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "levels",
        "blocks",
        "sokoban",
        "played-games",
        "analyze",
        "generate",
        "queries",
        "traps-grids"
      })
  void everyCaseGetsItsKnownAnswer(String file) throws IOException {
    for (String line :
        Files.readAllLines(Path.of("src/test/resources/task-cases", file + ".jsonl"))) {
      JsonNode request = Answers.parse(line).get("request");
      JsonNode expect = Answers.parse(line).get("expect");
      JsonNode result = Answers.to(request);
      try {
        check(expect, result);
        if (expect.has("analysis")) {
          checkAnalysis(request, expect.get("analysis"), result.get("analysis"));
        }
        if (result.has("puzzle")) {
          JsonNode again =
              Answers.to(
                  Answers.JSON.createObjectNode().<JsonNode>set("puzzle", result.get("puzzle")));
          check(expect, again);
        }
      } catch (AssertionError wrong) {
        throw new AssertionError("wrong: " + result, wrong);
      }
    }
  }

  private static void check(JsonNode expect, JsonNode result) {
    JsonNode status = expect.get("status");
    assertThat(result.get("status")).isIn(status.isArray() ? status : List.of(status));
    assertThat(result.at("/error/field").asText()).startsWith(expect.path("field").asText());
    List<String> measures =
        result.path("optimal").asBoolean()
            ? List.of(expect.has("cost") ? "cost" : "length", "par", "wasted")
            : List.of("par");
    for (String name : measures) {
      if (expect.has(name)) {
        assertThat(result.path(name).asDouble(-1))
            .as(name)
            .isCloseTo(expect.get(name).asDouble(), within(1e-4));
      }
    }
    assertThat(result.path("answers")).hasSameSizeAs(expect.path("answers"));
    for (int query = 0; query < expect.path("answers").size(); query++) {
      check(expect.get("answers").get(query), result.get("answers").get(query));
    }
  }

  /** A block can reach one place by several routes, so its best moves are compared by number. */
  private static void checkAnalysis(JsonNode request, JsonNode expect, JsonNode found) {
    assertThat(found.get("optimalSolutions")).isEqualTo(expect.get("optimalSolutions"));
    assertThat(found.get("canGetStuck")).isEqualTo(expect.get("canGetStuck"));
    assertThat(found.get("bestMoves")).hasSameSizeAs(expect.get("bestMoves"));
    if (!request.at("/puzzle/move").asText().equals("path")) {
      assertThat(found.get("bestMoves"))
          .containsExactlyInAnyOrderElementsOf(expect.get("bestMoves"));
    }
    if (found.has("stuckAfter")) {
      ObjectNode stuck = ((ObjectNode) request).deepCopy().put("task", "solve");
      found.get("stuckAfter").forEach(stuck.withArray("played")::add);
      assertThat(Answers.to(stuck).get("status").asText()).isEqualTo("UNSOLVABLE");
    }
  }
}
