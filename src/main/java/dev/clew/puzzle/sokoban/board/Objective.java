package dev.clew.puzzle.sokoban.board;

/** What a best solution has fewest of. A push costs 1 either way. */
public enum Objective {
  MOVES,
  PUSHES;

  public int costOfWalk(int steps) {
    return this == MOVES ? steps : 0;
  }

  public int costOf(int[] steps) {
    return this == MOVES ? steps.length : Lurd.countPushes(steps);
  }
}
