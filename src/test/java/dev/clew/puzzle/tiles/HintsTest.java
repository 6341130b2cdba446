package dev.clew.puzzle.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.puzzle.Game;
import dev.clew.puzzle.Puzzle;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Allowance;
import dev.clew.search.budget.Budget;
import dev.clew.tables.Tables;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A player who takes only the first move of each answer arrives. Steps stand in for the clock. */
class HintsTest {
  private static final long HOUR = 3_600_000_000_000L;

  private final Random random = new Random(100);

  @TempDir Path folder;

  /** Each hint has other limits, so that answers come from beams of all widths, and from none. */
  @ParameterizedTest(name = "{0} x {1}")
  @CsvSource({"5, 5, 150000", "4, 4, 100000", "2, 10, 100000", "7, 8, 1"})
  void byPlayedMovesOrByTheNewBoard(int rows, int cols, int mostSteps) {
    PlainTiles plain = new PlainTiles(rows, cols);
    String goal = plain.shuffled(random);
    String board = plain.scrambled(goal, 2000, random);
    Game game = Solving.puzzle(plain, board, goal).newGame(Solving.search().budget());
    Set<String> visited = new HashSet<>();
    while (!board.equals(goal)) {
      assertThat(visited.add(board)).as("the hints went in a circle").isTrue();
      Puzzle asked = random.nextBoolean() ? game.position() : Solving.puzzle(plain, board, goal);
      // A proved hint may undo an unproved one, so the limits are kept level once proofs come.
      int[] moves = answer(asked, visited.size() < 40 ? random.nextInt(mostSteps) : mostSteps);
      board = plain.play(board, new int[] {moves[0]});
      game.play(Integer.toString(moves[0]));
    }
    assertThat(game.isAtGoal()).isTrue();
    assertThat(visited.size()).isLessThan(3 * rows * cols * (rows + cols));
  }

  private int[] answer(Puzzle puzzle, long steps) {
    Allowance allowance = new Allowance(HOUR, Allowance.NO_EXPIRY, steps, true, () -> false);
    Search search = new Search(Budget.of(allowance, 1 << 26));
    Tables none = new Tables(folder, 0, Tables.Listener.SILENT);
    return search.run(() -> puzzle.solve(search, none)) instanceof Outcome.Solved solved
        ? solved.moves()
        : search.bounds().best();
  }
}
