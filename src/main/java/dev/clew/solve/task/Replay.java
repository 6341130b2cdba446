package dev.clew.solve.task;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Game;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.UserText;
import dev.clew.search.StateSpace;
import dev.clew.search.budget.Budget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves given by name, made one after another under a puzzle's rules. */
public final class Replay {
  private static final int STEPS_PER_MOVE = 8;

  private final Puzzle puzzle;
  private final Game game;
  private final int[] moves;

  /** Throws {@link InvalidInput} at the first move that is not legal. */
  public Replay(Puzzle puzzle, List<String> names, Budget budget) {
    this.puzzle = puzzle;
    this.game = puzzle.newGame(budget);
    this.moves = budget.newInts(names.size());
    for (int step = 0; step < moves.length; step++) {
      String name = names.get(step).strip();
      moves[step] = game.play(name);
      if (moves[step] == StateSpace.NO_MOVE) {
        String why = game.position().whyIllegal(name);
        throw new InvalidInput(
            "played[" + step + "]", UserText.quote(name) + " is not legal here: " + why);
      }
      budget.spend(STEPS_PER_MOVE);
    }
  }

  /** The names in a request's {@code played}, or null where it has none. */
  static @Nullable List<String> namesIn(Field played) {
    return played.isPresent() ? played.items().stream().map(Field::asName).toList() : null;
  }

  public int[] moves() {
    return moves;
  }

  /** The puzzle from where the moves end. */
  Puzzle position() {
    return game.position();
  }

  boolean isAtGoal() {
    return game.isAtGoal();
  }

  /** What the moves cost, or their number where the puzzle has no weights. */
  double measure() {
    return puzzle.measureOf(moves);
  }
}
