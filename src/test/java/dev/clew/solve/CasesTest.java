package dev.clew.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.testing.Answers;
import dev.clew.testing.Cases;
import dev.clew.testing.Rules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The stored requests keep their known answers, and every solution replays under plain rules. */
class CasesTest {
  @ParameterizedTest
  @MethodSource("dev.clew.testing.Cases#files")
  void everyCaseGetsItsKnownAnswer(String file) throws IOException {
    for (JsonNode known : Cases.in(file)) {
      JsonNode result = Answers.to(known.get("request"));
      try {
        check(known.get("request"), known.get("expect"), result);
      } catch (AssertionError wrong) {
        throw new AssertionError("wrong: " + result, wrong);
      }
    }
  }

  private static void check(JsonNode request, JsonNode expect, JsonNode result) {
    assertThat(result.get("status")).isEqualTo(expect.get("status"));
    assertThat(result.get("id").textValue()).isEqualTo(request.get("id").asText());
    assertThat(result.get("meta")).isEqualTo(request.get("meta"));
    assertThat(result.at("/error/field").asText()).startsWith(expect.path("field").asText());
    JsonNode optimum = expect.has("cost") ? expect.get("cost") : expect.get("length");
    if (optimum != null) {
      assertThat(result.get("lowerBound").asDouble()).isLessThan(optimum.asDouble() + 1e-4);
    }
    for (String score : List.of("par", "wasted")) {
      assertThat(result.get(score)).isEqualTo(expect.get(score));
    }
    if (!result.get("status").asText().equals("SOLVED")) {
      assertThat(result.has("moves")).isFalse();
      return;
    }
    List<JsonNode> moves = new ArrayList<>();
    request.path("played").forEach(moves::add);
    int played = moves.size();
    result.get("moves").forEach(moves::add);
    List<Double> costs = new Rules(request.get("puzzle")).replay(moves);
    double cost = costs.stream().skip(played).mapToDouble(Double::doubleValue).sum();
    assertThat(result.get("length").asInt())
        .isEqualTo(moves.size() - played)
        .isLessThanOrEqualTo(request.path("maxMoves").asInt(Integer.MAX_VALUE));
    if (!request.path("algorithm").asText().equals("dfs-any")) {
      assertThat(result.get("optimal").asBoolean()).isTrue();
      assertThat(cost).isCloseTo(optimum.asDouble(), within(1e-4));
      assertThat(result.path("cost").asDouble(cost)).isCloseTo(cost, within(1e-9));
    }
  }
}
