package dev.clew.puzzle.knights;

import dev.clew.search.StateSpace;
import dev.clew.search.Successors;

/** Knights boards for the general algorithms. */
final class KnightsSpace implements StateSpace {
  private static final int LOW_SQUARES = 13;

  /** The squares one jump from any of a set, for its low and its high squares. */
  private static final int[] LOW_REACH = reachTable(0, LOW_SQUARES);

  private static final int[] HIGH_REACH = reachTable(LOW_SQUARES, Boards.SQUARES - LOW_SQUARES);

  private final int start;
  private final int goal;

  KnightsSpace(int start, int goal) {
    this.start = start;
    this.goal = goal;
  }

  @Override
  public long[] start() {
    return new long[] {start};
  }

  @Override
  public long[] goal() {
    return new long[] {goal};
  }

  @Override
  public boolean isReversible() {
    return true;
  }

  @Override
  public int maxBranching() {
    return 8;
  }

  @Override
  public int expand(long[] state, Successors children) {
    int board = (int) state[0];
    int empty = Boards.empty(board);
    int count = 0;
    for (int jumps = Boards.jumps(empty); jumps != 0; jumps &= jumps - 1) {
      int from = Integer.numberOfTrailingZeros(jumps);
      children.states[count] = Boards.afterJump(board, from);
      children.moves[count++] = Boards.move(from, empty);
    }
    return count;
  }

  /** The jumps that each colour needs, rounded up to the parity that every solution has. */
  @Override
  public long heuristic(long[] states, int at) {
    int board = (int) states[at];
    int jumps =
        jumpsNeeded(Boards.black(board), Boards.black(goal))
            + jumpsNeeded(Boards.white(board), Boards.white(goal));
    return (long) jumps + ((jumps ^ Boards.parity(board, goal)) & 1);
  }

  @Override
  public void heuristicsOf(Successors children, int count) {
    for (int child = 0; child < count; child++) {
      children.heuristics[child] = heuristic(children.states, child);
    }
  }

  /**
   * Each misplaced knight must reach an unfilled home, and each unfilled home must be reached by a
   * misplaced knight. Knights at home may pass the journey on, but that makes it no shorter.
   */
  private static int jumpsNeeded(int knights, int homes) {
    int misplaced = knights & ~homes;
    int unfilled = homes & ~knights;
    return Math.max(jumpsToNearest(misplaced, unfilled), jumpsToNearest(unfilled, misplaced));
  }

  /** The sum over some squares of the jumps to the nearest target, counting up to three each. */
  private static int jumpsToNearest(int squares, int targets) {
    int withinOne = targets | reach(targets);
    int withinTwo = withinOne | reach(withinOne);
    return Integer.bitCount(squares)
        + Integer.bitCount(squares & ~withinOne)
        + Integer.bitCount(squares & ~withinTwo);
  }

  private static int reach(int squares) {
    return LOW_REACH[squares & (LOW_REACH.length - 1)]
        | HIGH_REACH[squares >>> LOW_SQUARES & (HIGH_REACH.length - 1)];
  }

  private static int[] reachTable(int firstSquare, int squares) {
    int[] reach = new int[1 << squares];
    for (int set = 1; set < reach.length; set++) {
      int lowest = firstSquare + Integer.numberOfTrailingZeros(set);
      reach[set] = reach[set & (set - 1)] | Boards.jumps(lowest);
    }
    return reach;
  }
}
