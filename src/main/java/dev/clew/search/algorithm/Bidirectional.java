package dev.clew.search.algorithm;

import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.frontier.BfsFrontier;
import java.util.Arrays;
import java.util.Objects;

/**
 * Breadth-first search from both ends. Needs moves of equal cost and one goal state. Finds a
 * shortest solution, and each side goes only half as deep.
 */
final class Bidirectional {
  /**
   * The forward side goes on until its frontier is this many times the other's. That costs a
   * quarter more where the two meet, and saves a third where there is no solution and one side must
   * be exhausted.
   */
  private static final int LEAD = 4;

  private Bidirectional() {}

  static Outcome solve(StateSpace space, Search search) {
    BfsFrontier forward = new BfsFrontier(space, space.start(), search);
    BfsFrontier backward = new BfsFrontier(space, Objects.requireNonNull(space.goal()), search);
    while (forward.size() > 0 && backward.size() > 0) {
      if (search.bounds().rulesOut(forward.depth() + backward.depth() + 1)) {
        return new Outcome.OverMaxMoves();
      }
      long[] middle =
          forward.size() <= (long) LEAD * backward.size()
              ? forward.advanceToMeet(backward)
              : backward.advanceToMeet(forward);
      if (middle != null) {
        int[] first = forward.trace(middle, true);
        int[] rest = backward.trace(middle, false);
        int[] moves = Arrays.copyOf(first, first.length + rest.length);
        System.arraycopy(rest, 0, moves, first.length, rest.length);
        return Outcome.optimal(moves);
      }
    }
    return Outcome.exhausted();
  }
}
