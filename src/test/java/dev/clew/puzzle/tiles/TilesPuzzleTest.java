package dev.clew.puzzle.tiles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.format.json.RequestJson;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.solve.Limits;
import dev.clew.solve.Solver;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import dev.clew.tables.Tables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The kind as a user meets it, from JSON to result. */
class TilesPuzzleTest {
  @TempDir static Path folder;

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          two tiles swapped           | [[2,1,3],[4,5,6],[7,8,0]]    | null          | parity
          the same tiles, laid flat   | [[1,2,3],[0,5,4]]            | null          | parity
          14 and 15                   | [[1,2,3,4],[5,6,7,8],[9,10,11,12],[13,15,14,0]] | null | parity
          a goal of the other parity  | [[1,2,3],[4,5,6],[7,8,0]]    | [[1,2,3],[8,0,4],[7,6,5]] | parity
          a row with even parity      | [[2,3,1,0]]                  | null          | cannot pass
          a column with even parity   | [[0],[1],[2],[3]]            | [[0],[3],[1],[2]] | cannot pass
          """)
  void provesUnsolvable(String name, String board, String goal, String reason) {
    for (String algorithm : new String[] {"auto", "dfs", "idastar"}) {
      Result result = solve(board, goal, "'algorithm': '" + algorithm + "'");
      assertThat(result.status()).isEqualTo(Status.UNSOLVABLE);
      assertThat(result.reason()).contains(reason);
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          odd inversions, even width | [[1,2,3,4],[5,6,7,8],[9,10,11,0],[13,14,15,12]] | null | 1
          three rows of two          | [[1,2],[3,0],[5,4]]       | null                      | 1
          the blank in the middle    | [[1,2,3],[8,4,0],[7,6,5]] | [[1,2,3],[8,0,4],[7,6,5]] | 1
          three tiles in conflict    | [[8,7,0],[6,5,4],[3,2,1]] | null                      | 26
          the farthest 8-puzzle      | [[8,6,7],[2,5,4],[3,0,1]] | null                      | 31
          two cells                  | [[0,1]]                   | null                      | 1
          solved already             | [[1,2],[3,0]]             | null                      | 0
          """)
  void solvesWithNoMoveToSpare(String name, String board, String goal, int length) {
    for (String algorithm : new String[] {"auto", "astar", "idastar"}) {
      Result result = solve(board, goal, "'algorithm': '" + algorithm + "', 'maxMoves': " + length);
      assertThat(result.status()).isEqualTo(Status.SOLVED);
      assertThat(result.solution().moves()).hasSize(length);
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          null                | null            | puzzle.board       | missing
          []                  | null            | puzzle.board       | array of rows
          [1,2,3,0]           | null            | puzzle.board[0]    | a row
          [[0]]               | null            | puzzle.board       | from 2 to 100 cells, not 1
          [[],[]]             | null            | puzzle.board       | not 0
          [[1,2],[0]]         | null            | puzzle.board[1]    | like the first row
          [[1,1],[2,0]]       | null            | puzzle.board[0][1] | 1 appears twice
          [[1,2],[3,4]]       | null            | puzzle.board[1][1] | from 0 to 3, not 4
          [[1,-1]]            | null            | puzzle.board[0][1] | not -1
          [[1.5,0]]           | null            | puzzle.board[0][0] | whole number
          [[1,2,3],[4,5,0]]   | [[1,2],[3,4],[5,0]] | puzzle.goal    | is 3x2 and the board is 2x3
          [[1,0]]             | [[0,0]]         | puzzle.goal[0][1]  | 0 appears twice
          """)
  void namesTheMistake(String board, String goal, String field, String message) {
    Part.Problem error = solve(board, goal, "'id': 1").error();
    assertThat(error.field()).isEqualTo(field);
    assertThat(error.message()).contains(message);
  }

  @Test
  void saysWhereTheGoalWithTheBlankFirstCouldBeMeant() {
    assertThat(solve("[[1,0],[2,3]]", "null", "'id': 1").reason()).contains("blank first");
    assertThat(solve("[[2,1,3],[4,5,6],[7,8,0]]", "null", "'id': 1").reason())
        .doesNotContain("blank first");
  }

  @Test
  void everySolvableBoardIsAStartOnce() {
    for (PlainTiles plain : Solving.shapes(2, 6)) {
      String goal = plain.shuffled(new Random(plain.rows()));
      Puzzle template = Solving.puzzle(plain, goal, goal);
      Set<String> solvable = plain.distancesTo(goal).keySet();
      List<String> starts = new ArrayList<>();
      for (int series = 0; series < solvable.size(); series++) {
        int[] digits = {series};
        Puzzle start =
            template.withStart(
                options -> {
                  int choice = digits[0] % options;
                  digits[0] /= options;
                  return choice;
                });
        StringBuilder board = new StringBuilder();
        Field request = Field.root(start.toRequest(Field.root(plain.puzzle(goal, goal))));
        for (Field row : request.get("board").items()) {
          row.items().forEach(tile -> board.append((char) tile.asInt(0, 5)));
        }
        starts.add(board.toString());
      }
      assertThat(starts).containsExactlyInAnyOrderElementsOf(solvable);
    }
  }

  @Test
  void goesOnFromPlayedMovesAndNamesTheLegalOnes() {
    Result detour = solve("[[1,2,3],[4,5,6],[7,0,8]]", "null", "'played': ['7']");
    assertThat(detour.solution().moves()).containsExactly("7", "8");
    assertThat(detour.score()).isEqualTo(new Part.Score(1, 2.0));

    Result illegal = solve("[[1,2,3],[4,5,6],[7,0,8]]", "null", "'played': ['7', '8']");
    assertThat(illegal.error().field()).isEqualTo("played[1]");
    assertThat(illegal.error().message()).contains("one of 4, 7");
  }

  @Test
  void aSceneFollowsEachTile() {
    PlainTiles plain = new PlainTiles(2, 2);
    Puzzle puzzle = Solving.puzzle(plain, plain.ascending(), plain.ascending());
    Scene.Board scene = (Scene.Board) puzzle.scene(new int[] {1, 3, 2, 1});
    assertThat(scene.pieces()).hasSize(3).contains(new Scene.Piece("2", 2));
    assertThat(scene.steps())
        .containsExactly(
            new Scene.Arc(1, 0), new Scene.Arc(3, 1), new Scene.Arc(2, 3), new Scene.Arc(0, 2));
  }

  private static Result solve(String board, String goal, String options) {
    String json =
        "{'puzzle': {'type': 'tiles', 'board': %s, 'goal': %s}, %s}"
            .formatted(board, goal, options);
    Tables tables = new Tables(folder, 64 << 20, Tables.Listener.SILENT);
    return new Solver(Limits.forCommand(), tables)
        .solve(new RequestJson(1 << 20).read(json.replace('\'', '"').getBytes(UTF_8), () -> "1"));
  }
}
