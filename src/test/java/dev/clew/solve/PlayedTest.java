package dev.clew.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.testing.Answers;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayedTest {
  private static final Map<String, String> PUZZLES =
      Map.of(
          "maze", "{'type': 'maze', 'grid': ['S..#', '.#..', '...G']}",
          "marsh", "{'type': 'maze', 'grid': ['S~G', '...'], 'costs': {'~': 9}, 'diagonal': true}",
          "knights", "{'type': 'knights', 'board': ['1*111', '01111', '00111', '00001', '00000']}",
          "tiles", "{'type': 'tiles', 'board': [[1, 2, 3], [4, 0, 5]]}",
          "pieces",
              "{'type': 'pieces', 'edges': [['a', 'b'], ['b', 'c'], ['b', 'd']],"
                  + " 'start': {'a': 'red', 'c': 'blue'}, 'goal': {'a': 'blue', 'c': 'red'}}");

  private static JsonNode play(String puzzle, String moves, String options) {
    return Answers.to(
        "{'puzzle': %s, 'played': [%s]%s}".formatted(PUZZLES.get(puzzle), moves, options));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          maze    | ""                      | 5 | 5 | 0
          maze    | 'D', 'u', 'R'           | 4 | 5 | 2
          maze    | 'D', 'D', 'R', 'R', 'R' | 0 | 5 | 0
          knights | 'C3-B5', 'b5-c3'        | 1 | 1 | 2
          tiles   | 4                       | 2 | 1 | 2
          pieces  | 'a-b', 'b-d'            | 4 | 6 | 0
          """)
  void theAnswerGoesOnFromThePlayer(String puzzle, String moves, int left, int par, int wasted) {
    for (String options : new String[] {"", ", 'algorithm': 'bfs', 'maxMoves': " + left}) {
      JsonNode result = play(puzzle, moves, options);
      assertThat(result.get("length").asInt()).isEqualTo(left);
      assertThat(result.get("par").asInt()).isEqualTo(par);
      assertThat(result.get("wasted").asInt()).isEqualTo(wasted);
    }
  }

  @Test
  void inAWeightedMazeParAndWasteAreCosts() {
    JsonNode waded = play("marsh", "'R'", "");
    assertThat(waded.get("par").asDouble()).isCloseTo(2 * Math.sqrt(2), within(1e-12));
    assertThat(waded.get("wasted").asDouble()).isCloseTo(10 - 2 * Math.sqrt(2), within(1e-12));
    assertThat(play("marsh", "'DR'", "").get("wasted")).hasToString("0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          maze    | 'R', 'D'     | 1 | wall
          knights | 'a1-b5'      | 0 | a1 is not a knight
          knights | 'a1-b3'      | 0 | b3 is taken; the empty square is b5
          knights | 'Nc3'        | 0 | such as b4-c2
          tiles   | '5', '1'     | 1 | blank
          pieces  | 'a-b', 'c-b' | 1 | b is taken
          pieces  | 'b-d'        | 0 | no piece on b
          pieces  | 'a-d'        | 0 | no edge from a to d
          pieces  | 'A-b'        | 0 | no position
          """)
  void anIllegalMoveIsNamedWithItsReason(String puzzle, String moves, int index, String reason) {
    JsonNode error = play(puzzle, moves, "").get("error");
    assertThat(error.get("field").asText()).isEqualTo("played[" + index + "]");
    assertThat(error.get("message").asText()).contains(reason);
  }
}
