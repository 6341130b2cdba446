package dev.clew.search;

import java.util.Arrays;
import java.util.Objects;

/**
 * Breadth-first search from both ends, always deepening the smaller front. Needs moves of equal
 * cost and one goal state. Finds a shortest solution, and each side goes only half as deep.
 */
final class TwoWay {
  private TwoWay() {}

  static Outcome solve(StateSpace space, Search search) {
    Wave forward = new Wave(space, space.start(), search);
    Wave backward = new Wave(space, Objects.requireNonNull(space.goal()), search);
    while (forward.frontSize() > 0 && backward.frontSize() > 0) {
      if (search.rulesOut(forward.depth() + backward.depth() + 1)) {
        return new Outcome.OverMaxMoves();
      }
      Wave moving = forward.frontSize() <= backward.frontSize() ? forward : backward;
      int met = moving.advance(moving == forward ? backward : forward);
      if (met != Wave.NOT_FOUND) {
        long[] middle = new long[space.words()];
        moving.read(met, middle);
        int[] first = forward.movesFromRoot(forward.nodeOf(middle), space, search);
        int[] rest = backward.movesToRoot(backward.nodeOf(middle), space, search);
        int[] moves = Arrays.copyOf(first, first.length + rest.length);
        System.arraycopy(rest, 0, moves, first.length, rest.length);
        return Outcome.shortest(moves);
      }
    }
    return Outcome.exhausted();
  }
}
