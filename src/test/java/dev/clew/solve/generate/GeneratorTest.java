package dev.clew.solve.generate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.testing.Answers;
import org.junit.jupiter.api.Test;

class GeneratorTest {
  /** Each survey finds the one start at the par, and each time the judge refuses it. */
  @Test
  void surveysWhoseStartsAreAllRefusedComeToAnEnd() {
    JsonNode result =
        Answers.to(
            """
            {'task': 'generate', 'par': 4, 'unique': true, 'timeoutMs': 20000,
             'puzzle': {'type': 'maze', 'grid': ['S..', '.k.', '..G'], 'legend': {'k': 'key:r'}}}""");
    assertThat(result.get("status").asText()).isEqualTo("UNSOLVABLE");
  }
}
