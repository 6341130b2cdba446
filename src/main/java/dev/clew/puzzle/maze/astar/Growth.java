package dev.clew.puzzle.maze.astar;

import dev.clew.search.budget.Budget;

/** Doubles an array within a budget. Both copies count while it is being copied. */
public final class Growth {
  private Growth() {}

  public static int[] doubled(int[] old, Budget budget) {
    int[] grown = budget.newInts(Math.max(16, 2 * old.length));
    System.arraycopy(old, 0, grown, 0, old.length);
    budget.release((long) Integer.BYTES * old.length);
    return grown;
  }

  public static long[] doubled(long[] old, Budget budget) {
    long[] grown = budget.newLongs(2 * old.length);
    System.arraycopy(old, 0, grown, 0, old.length);
    budget.release((long) Long.BYTES * old.length);
    return grown;
  }
}
