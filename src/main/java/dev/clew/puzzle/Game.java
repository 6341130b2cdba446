package dev.clew.puzzle;

/** A puzzle being played from its start, one named move at a time. */
public interface Game {
  /**
   * Makes the move that a player wrote, and returns its code. Where it is not legal, changes
   * nothing and returns {@link StateSpace#NO_MOVE}.
   */
  int play(String name);

  boolean isAtGoal();

  /** The same puzzle, begun where the game now stands. */
  Puzzle position();
}
