package dev.clew.puzzle.knights;

import dev.clew.search.Outcome;
import dev.clew.search.Search;
import java.util.Arrays;

/** Any two boards, by a flood from each until they meet. It takes 51 MB at most. */
final class TwoFloods {
  private TwoFloods() {}

  static Outcome solve(int start, int goal, Search search) {
    search.using("knights-two-way");
    Numbering numbering = new Numbering(Integer.bitCount(Boards.black(goal)));
    BitFlood forward = new BitFlood(numbering, start, search);
    BitFlood backward = new BitFlood(numbering, goal, search);
    while (forward.frontSize() > 0 && backward.frontSize() > 0) {
      int middle = forward.meet(backward);
      if (middle >= 0) {
        return Outcome.optimal(join(forward.wayBack(middle), backward.wayBack(middle)));
      }
      if (search.bounds().rulesOut(forward.depth() + backward.depth() + 1)) {
        return new Outcome.OverMaxMoves();
      }
      (forward.frontSize() <= backward.frontSize() ? forward : backward).advance();
    }
    return Outcome.exhausted();
  }

  private static int[] join(int[] toStart, int[] toGoal) {
    int middle = toStart.length - 1;
    int[] squares = new int[middle + toGoal.length];
    Arrays.setAll(squares, at -> at < middle ? toStart[middle - at] : toGoal[at - middle]);
    return Descent.movesAlong(squares);
  }
}
