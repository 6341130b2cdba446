package dev.clew.search;

import java.util.Arrays;
import java.util.Objects;

/**
 * Breadth-first search from both ends. Needs moves of equal cost and one goal state. Finds a
 * shortest solution, and each side goes only half as deep.
 */
final class TwoWay {
  /**
   * The forward front may be this many times the other. That costs a quarter more where the two
   * meet, and saves a third where one side has to be exhausted.
   */
  private static final int LEAD = 4;

  private TwoWay() {}

  static Outcome solve(StateSpace space, Search search) {
    Wave forward = new Wave(space, space.start(), search);
    Wave backward = new Wave(space, Objects.requireNonNull(space.goal()), search);
    while (forward.frontSize() > 0 && backward.frontSize() > 0) {
      if (search.rulesOut(forward.depth() + backward.depth() + 1)) {
        return new Outcome.OverMaxMoves();
      }
      long[] middle =
          forward.frontSize() <= (long) LEAD * backward.frontSize()
              ? forward.advanceToMeet(backward)
              : backward.advanceToMeet(forward);
      if (middle != null) {
        int[] first = forward.trace(middle, true);
        int[] rest = backward.trace(middle, false);
        int[] moves = Arrays.copyOf(first, first.length + rest.length);
        System.arraycopy(rest, 0, moves, first.length, rest.length);
        return Outcome.shortest(moves);
      }
    }
    return Outcome.exhausted();
  }
}
