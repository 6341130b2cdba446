package dev.clew.puzzle.maze.carve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.testing.Answers;
import dev.clew.testing.Rules;
import java.util.Collections;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MazeCarverTest {
  private static JsonNode carve(int rows, int cols, int par, int seed) {
    String grid = String.join(", ", Collections.nCopies(rows, "'" + ".".repeat(cols) + "'"));
    return Answers.to(
        ("{'task': 'generate', 'carve': true, 'unique': true, 'par': %d, 'seed': '%d', 'puzzle': {'type': 'maze',"
                + " 'grid': [%s], 'start': {'row': 0, 'col': 0}, 'goal': {'row': 0, 'col': 0}}}")
            .formatted(par, seed, grid));
  }

  /** For the squares, the last column is the longest induced path that the grid has. */
  @ParameterizedTest
  @CsvSource({
    "1, 1, 0",
    "1, 9, 8",
    "9, 1, 8",
    "2, 8, 11",
    "3, 3, 6",
    "4, 4, 10",
    "5, 5, 16",
    "6, 6, 23",
    "7, 7, 32",
    "9, 14, 76"
  })
  void everyParUpToTheLongestIsCarved(int rows, int cols, int longest) {
    for (int par = 0; par <= longest; par++) {
      JsonNode puzzle = carve(rows, cols, par, par).get("puzzle");
      assertThat(puzzle.get("grid")).hasSize(rows).allMatch(row -> row.asText().length() == cols);
      assertThat(new Rules(puzzle).shortest()).as("%s", puzzle).isEqualTo(par);
    }
  }

  @ParameterizedTest
  @CsvSource({"60", "250"})
  void seedsGiveDifferentMazesAndOneSeedTheSame(int par) {
    assertThat(
            IntStream.range(0, 20)
                .mapToObj(seed -> carve(21, 21, par, seed).get("moves"))
                .distinct())
        .hasSize(20);
    assertThat(carve(21, 21, par, 1).get("puzzle")).isEqualTo(carve(21, 21, par, 1).get("puzzle"));
  }

  @Test
  void aParThatCannotFitIsRefused() {
    JsonNode error = carve(4, 4, 13, 0).get("error");
    assertThat(error.get("field").asText()).isEqualTo("par");
    assertThat(error.get("message").asText()).contains("4 × 4", "above 12");
  }
}
