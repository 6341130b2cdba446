package dev.clew.puzzle;

import dev.clew.search.budget.Budget;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** A puzzle in which one player walks over a grid. Requests for these have more options. */
public interface GridWalk extends Puzzle {
  /** Where the player stands in a state of {@link #space}. */
  Scene.Cell cellOf(long[] state);

  /** False where a move can go further than the next cell, so that corners cannot describe it. */
  boolean movesOneCellAtATime();

  /** The row and column of the start, of each turn and of the end, one after another. */
  int[] cornersOf(int[] moves);

  /**
   * A request's {@code puzzle} with new walls, start and goal in a grid of this size, whose optimum
   * should be {@code par}. Empty where this try failed, and another may not.
   *
   * @throws InvalidInput at {@code carve} unless this is a plain maze, and at {@code par} if no
   *     maze of this size can be carved for it
   */
  default Optional<Map<String, Object>> carve(int par, RandomGenerator random, Budget budget) {
    throw new InvalidInput("carve", "is only for a plain maze, with no costs, diagonals or roles");
  }
}
