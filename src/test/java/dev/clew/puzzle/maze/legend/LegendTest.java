package dev.clew.puzzle.maze.legend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.solve.Request;
import dev.clew.testing.Answers;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LegendTest {
  private static final String ENDS = "'start': {'row': 0, 'col': 0}, 'goal': {'row': 0, 'col': 2}";

  private static String request(String fields) {
    return "{'puzzle': {'type': 'maze', " + fields.replace("ENDS", ENDS) + "}}";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'grid': ['@X$', '___'], 'legend': {'@': 'start', '$': 'Goal', 'X': 'WALL', '_': 'floor'}
          'grid': ['@X$XXXXXX', '___XXXXXX'], 'legend': {'@': 'start', '$': 'goal', 'X': 'wall', '_': 'floor'}
          'grid': ['@?$??????', '___??????'], 'legend': {'@': 'start', '$': 'goal'}, 'open': '_'
          'grid': ['S.G......', '###......'], 'legend': {'.': 'wall', '#': 'floor'}
          'grid': ['SAG', 'B.E'], 'legend': {'A': 'wall', 'B': 'floor', 'E': 'floor'}
          'grid': ['S~G', '...'], 'legend': {'~': 'wall'}, 'costs': {'~': 1}
          'grid': ['S#G', 'G..'], 'legend': {'G': 'goal'}, 'goal': {'row': 0, 'col': 2}
          'grid': ['🐁🧱🧀', '...'], 'legend': {'🐁': 'start', '🧱': 'wall', '🧀': 'coin'}
          'grid': [[2, 1, 3], [0, 0, 0]], 'legend': {'0': 'floor', '1': 'wall', '2': 'start', '3': 'goal'}
          'grid': [[1, 9, 1], [1, 1, 1]], 'costs': {'1': 1, '9': 9}, ENDS
          'grid': [[false, true, false], [false, false, false]], 'legend': {'true': 'wall', 'false': 'floor'}, ENDS
          'grid': [[1, 2147483653, 1], [1, 1, 1]], 'open': [1], ENDS
          'grid': [[-1, 5, -1], [-1, 4294967294, -1]], 'open': [-1, 4294967294], ENDS
          'grid': [[1, 5, 1], [1, 2147483653, 1]], 'open': [1], 'legend': {'2147483653': 'coin'}, ENDS
          """)
  void aValueMeansWhatTheRequestSays(String fields) {
    JsonNode result = Answers.to(request(fields));
    assertThat(result.path("length").asInt()).as("%s", result).isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'grid': ['SkG']                                           | puzzle.grid[0]    | "legend"
          'grid': ['SG'], 'legend': {'k': 'key'}                    | puzzle.legend.k   | key:NAME
          'grid': ['SG'], 'legend': {'c': 'coin:gold'}              | puzzle.legend.c   | one of wall
          'grid': ['SG'], 'legend': {'>': 'one-way:UR'}             | puzzle.legend.>   | one-way:R
          'grid': ['SG'], 'legend': {'key': 'k'}                    | puzzle.legend.key | one character
          'grid': ['SG'], 'legend': ['k']                           | puzzle.legend     | an object
          'grid': ['SG'], 'legend': {'i': 'ice'}, 'diagonal': true  | puzzle.diagonal   | legend
          'grid': ['SG', '.1'], 'legend': {'1': 'portal:a'}         | puzzle.grid[1]    | "a" at col 1 has no twin
          'grid': ['S1G', '1.1'], 'legend': {'1': 'portal:a'}       | puzzle.grid[1]    | col 2 is its third
          'grid': ['Sk'], 'legend': {'k': 'key:a'}                  | puzzle.goal       | missing
          'grid': ['S@G'], 'legend': {'@': 'start'}                 | puzzle.grid       | more than one start
          'grid': [[1, 0, 1]], 'costs': {'1': 2}, ENDS              | puzzle.open       | the 0 at row 0, col 1
          'grid': [[1, 4294967296, 1]], 'open': [1], ENDS           | puzzle.grid[0][1] | to 4294967295
          'grid': [[1, 4294967295, 1]], 'open': [1, -1], ENDS       | puzzle.grid[0][1] | same 32 bits
          'grid': [[1, -1, 1]], 'open': [1, 4294967295], ENDS       | puzzle.grid[0][1] | same 32 bits
          """)
  void aMistakeIsNamedWithItsPlaceAndCause(String fields, String place, String cause) {
    JsonNode error = Answers.to(request(fields)).get("error");
    assertThat(error.get("field").asText()).isEqualTo(place);
    assertThat(error.get("message").asText()).contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'grid': ['A G']                                             | grid  | [' AG']
          'grid': ['.SG']                                             | grid  | ['.SG']
          'grid': [[2, 0, 3]], 'open': [0], 'legend': {'2': 'start'}  | grid  | [[0, 2, 3]]
          'grid': ['S~G'], 'costs': {'~': 2}                          | start | {'row': 0, 'col': 1}
          'grid': ['ScG'], 'legend': {'c': 'coin'}                    | start | {'row': 0, 'col': 1}
          'grid': ['S.G'], ENDS                                       | start | {'row': 0, 'col': 1}
          """)
  void anotherStartMovesTheMarkOnlyWhereThatChangesNothingElse(
      String fields, String changed, String value) {
    Field template = ((Request) Answers.read(request(fields))).puzzle();
    ObjectNode expected = (ObjectNode) Answers.parse(Answers.json(request(fields))).get("puzzle");
    expected.set(changed, Answers.parse(Answers.json(value)));
    JsonNode moved = Answers.JSON.valueToTree(StartMark.moveTo(new Cell(0, 1), template));
    assertThat(moved).isEqualTo(expected);
  }
}
