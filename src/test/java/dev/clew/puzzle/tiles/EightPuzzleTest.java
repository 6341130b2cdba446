package dev.clew.puzzle.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.puzzle.tiles.board.Shape;
import dev.clew.puzzle.tiles.board.TileBoard;
import dev.clew.puzzle.tiles.patterndb.DualLookup;
import dev.clew.puzzle.tiles.patterndb.PatternTable;
import dev.clew.puzzle.tiles.patterndb.TableWalk;
import dev.clew.search.StateSpace;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every heuristic against the true distance, over every state of the 8-puzzle. */
class EightPuzzleTest {
  private static final PlainTiles EIGHT = new PlainTiles(3, 3);

  @ParameterizedTest(name = "goal {0}")
  @ValueSource(strings = {"123456780", "123804765", "835041627"})
  void noEstimateExceedsTheDistanceAndTheTableGivesIt(String digits) {
    StringBuilder letters = new StringBuilder();
    digits.chars().forEach(digit -> letters.append((char) (digit - '0')));
    String goal = letters.toString();
    Map<String, Integer> distances = EIGHT.distancesTo(goal);
    assertThat(distances).hasSize(181_440);

    PatternTable split = new PatternTable("test", ".aa aab cbb");
    long[] splitEntries = Solving.build(split);
    PatternTable exact = PatternTable.smallFor(Shape.of(3, 3), goal.indexOf(0));
    long[] exactEntries = Solving.build(exact);

    distances.forEach(
        (text, distance) -> {
          TileBoard board = Solving.board(EIGHT, text, goal);
          StateSpace space = Solving.puzzle(EIGHT, text, goal).space(Solving.search());
          DualLookup lookup = new DualLookup(board, split, splitEntries);
          long[] bounds = {
            space.heuristic(space.start(), 0), lookup.heuristic(0), lookup.heuristic(1)
          };
          for (long bound : bounds) {
            assertThat(bound <= distance && (distance - bound) % 2 == 0).isTrue();
          }
          int[] walk = Solving.moves(TableWalk.solve(board, exact, exactEntries, Solving.search()));
          assertThat(walk.length).isEqualTo(distance);
        });
  }
}
