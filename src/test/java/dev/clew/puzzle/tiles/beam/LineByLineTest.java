package dev.clew.puzzle.tiles.beam;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.puzzle.tiles.PlainTiles;
import dev.clew.puzzle.tiles.Solving;
import dev.clew.puzzle.tiles.board.TileBoard;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LineByLineTest {
  /** Hints rely on the second half: it is why some move always lowers the potential. */
  @Test
  void solvesEveryShapeAndGoalAndFromMidwayGivesTheRestOfTheSameSolution() {
    Random random = new Random(2);
    for (PlainTiles plain : Solving.assortedShapes()) {
      for (int boards = 0; boards < 16 && plain.rows() > 1 && plain.cols() > 1; boards++) {
        String goal = plain.shuffled(random);
        String text = plain.shuffled(random);
        TileBoard board = Solving.board(plain, text, goal);
        if (board.whyUnsolvable().isEmpty()) {
          int[] way = LineByLine.solve(board.shape, board.homes(), board.blankHome);
          assertThat(plain.play(text, board.tilesMoved(way))).isEqualTo(goal);
          for (int made = 0; made < way.length; made += 1 + random.nextInt(1 + way.length / 16)) {
            byte[] homes = board.homes();
            board.shape.follow(Arrays.copyOf(way, made), homes, board.blank);
            assertThat(LineByLine.solve(board.shape, homes, board.blankHome))
                .isEqualTo(Arrays.copyOfRange(way, made, way.length));
          }
        }
      }
    }
  }
}
