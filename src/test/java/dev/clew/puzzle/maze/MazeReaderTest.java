package dev.clew.puzzle.maze;

import static dev.clew.puzzle.maze.Solving.maze;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.format.json.RequestJson;
import dev.clew.solve.Request;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import dev.clew.testing.Answers;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MazeReaderTest {
  private static final String ENDS = "'start': {'row': 0, 'col': 0}, 'goal': {'row': 0, 'col': 2}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'grid': ['.#.', '   ']
          'grid': ['SxG', 'SxG', 'SSG'], 'open': 'SG', 'costs': {'x': 3}
          'grid': ['·█·', '···'], 'open': '·'
          'grid': ['░█░', '░░░'], 'open': '░'
          'grid': ['🌱🧱🌱', '🌱.🌱'], 'open': '🌱.'
          'grid': ['.🧱.', '...'], 'open': '.'
          'grid': ['?█?', '???'], 'open': '?'
          'grid': ['.Į.', '...'], 'open': '.'
          'grid': ['a-b', 'cde'], 'open': 'abcdefghijk'
          'grid': [[true, false, true], [true, true, true]]
          'grid': [[true, false, true], [true, true, true]], 'costs': {'false': 9}
          'grid': [[-1, 0, 70000], [-1, 2.0, -1]], 'open': [70000, -1, 2]
          'grid': [[0, 7, 0], [0, 0, 0]], 'open': [0], 'costs': {'7': 4}
          """)
  void everyLegendTellsFloorFromWall(String fields) {
    assertThat(maze(fields + ", " + ENDS).solution().measure()).isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'grid': 'S.G'                                    | puzzle.grid       | array of 1 to 4096 rows
          'grid': ['']                                     | puzzle.grid[0]    | has 0 cells
          'grid': [5]                                      | puzzle.grid[0]    | a string, or an array
          'grid': ['SG', null]                             | puzzle.grid[1]    | like the first row
          'grid': ['SG', [0, 0]]                           | puzzle.grid[1]    | like the first row
          'grid': ['SG', '.']                              | puzzle.grid[1]    | first row has 2
          'grid': ['S█G']                                  | puzzle.grid[0]    | "█" at col 1
          'grid': ['SG', '.\\u001b']                       | puzzle.grid[1]    | \\u001B
          'grid': ['SG', 'A.']                             | puzzle.grid       | at row 1, col 0
          'grid': ['SG', 'EB']                             | puzzle.grid       | more than one goal
          'grid': ['.G']                                   | puzzle.start      | S or A
          'grid': ['SG'], 'open': 'SG'                     | puzzle.start      | missing
          'grid': ['SG'], 'open': [0]                      | puzzle.open       | a string
          'grid': [[0]], 'open': '0'                       | puzzle.open       | an array
          'grid': [[true]], 'open': [1]                    | puzzle.open       | true is open
          'grid': [[true, 1]]                              | puzzle.grid[0][1] | true or false
          'grid': [[0, 0.5]], 'open': [0]                  | puzzle.grid[0][1] | whole number
          'grid': ['S#G'], 'goal': {'row': 0, 'col': 1}    | puzzle.goal       | is a wall
          'grid': ['SG'], 'goal': {'row': 0, 'col': 2}     | puzzle.goal.col   | from 0 to 1
          'grid': ['SG'], 'goal': {'x': 1, 'y': 0}         | puzzle.goal.x     | row, col
          'grid': ['SG'], 'goal': [0, 1]                   | puzzle.goal       | an object
          'grid': ['SG'], 'diagonal': 1                    | puzzle.diagonal   | true or false
          'grid': ['SG'], 'costs': {'~': 0}                | puzzle.costs.~    | from 1 to 1000000
          'grid': ['SG'], 'costs': {'mud': 2}              | puzzle.costs.mud  | one character
          'grid': [[0]], 'open': [0], 'costs': {'01': 2}   | puzzle.costs.01   | whole number
          'grid': ['SG'], 'walls': '#'                     | puzzle.walls      | unknown field
          """)
  void aMistakeIsNamedWithItsPlaceAndCause(String fields, String place, String cause) {
    Result result = maze(fields);
    assertThat(result.status()).isEqualTo(Status.INVALID);
    assertThat(result.error().field()).isEqualTo(place);
    assertThat(result.error().message()).contains(cause);
  }

  @Test
  void marksAndStrangeCharactersAreSeenInEveryColumn() {
    for (int width = 1; width <= 48; width++) {
      for (int col = 0; col < width; col++) {
        String grid =
            "'grid': ['S"
                + ".".repeat(width - 1)
                + "', '"
                + " ".repeat(col)
                + "%s"
                + "#".repeat(width - col - 1)
                + "']";
        assertThat(maze(grid.formatted("G")).solution().moves()).hasSize(col + 1);
        assertThat(maze(grid.formatted("®")).error().message()).contains("at col " + col + ";");
      }
    }
  }

  @Test
  void everyFormOfOneMapGivesTheSameMoves() {
    Random random = new Random(7);
    for (int round = 0; round < 100; round++) {
      List<String> map =
          Maps.scattered(1 + random.nextInt(30), 1 + random.nextInt(70), 0.2, random);
      PlainMaze maze = PlainMaze.across(map, false, Map.of(), random);
      Result drawn = Solving.SOLVER.solve(maze.request());
      List<int[]> numbers = maze.rows().stream().map(row -> row.chars().toArray()).toList();
      // The low byte of this wall is a dot's.
      List<String> wideWalls = maze.rows().stream().map(row -> row.replace('#', 'Į')).toList();
      List<String> emoji = maze.rows().stream().map(row -> row.replace(".", "🌱")).toList();
      List<String> twoOfEach =
          maze.rows().stream().map(row -> row.replace(".#", " #").replace("##", "#T")).toList();
      for (Map<String, ?> form :
          List.of(
              Map.of("open", "."),
              Map.of("grid", twoOfEach, "open", ". "),
              Map.of("grid", twoOfEach, "legend", Map.of("T", "wall")),
              Map.of("grid", numbers, "open", List.of((int) '.')),
              Map.of("grid", emoji, "open", "🌱"),
              Map.of("grid", wideWalls, "open", "."))) {
        Map<String, Object> puzzle = new HashMap<>(maze.puzzle());
        puzzle.putAll(form);
        Request request = Request.of("1", puzzle);
        assertThat(Solving.SOLVER.solve(request).solution()).isEqualTo(drawn.solution());
        Submission sent = Answers.READER.read(RequestJson.write(request), () -> "1");
        assertThat(Solving.SOLVER.solve(sent).solution()).isEqualTo(drawn.solution());
      }
    }
  }

  @Test
  void aSideMayHave4096CellsAndNoMore() {
    assertThat(maze("'grid': ['S" + ".".repeat(4094) + "G']").solution().moves()).hasSize(4095);
    assertThat(maze("'grid': ['S" + ".".repeat(4095) + "G']").error().field())
        .isEqualTo("puzzle.grid[0]");
    String between = String.join("", Collections.nCopies(4094, "'.', "));
    assertThat(maze("'grid': ['S', " + between + "'G']").solution().moves()).hasSize(4095);
    assertThat(maze("'grid': ['S', '.', " + between + "'G']").error().field())
        .isEqualTo("puzzle.grid");
  }
}
