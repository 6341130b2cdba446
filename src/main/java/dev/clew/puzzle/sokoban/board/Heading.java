package dev.clew.puzzle.sokoban.board;

/**
 * The way that a search runs: on from the start by pushes, or back from the goal by pulls. Each
 * method is about a box that moves from {@code box} to {@code box + offset}.
 *
 * <pre>
 * push:  @$-  becomes  -@$
 * pull:  $@-  becomes  -$@
 * </pre>
 */
public enum Heading {
  PUSH,
  PULL;

  public Heading reverse() {
    return this == PUSH ? PULL : PUSH;
  }

  /** The cell that the box or the player moves onto, and that neither stood on. */
  public int mustBeFree(int box, int offset) {
    return this == PUSH ? box + offset : box + 2 * offset;
  }

  public int playerBefore(int box, int offset) {
    return this == PUSH ? box - offset : box + offset;
  }

  public int playerAfter(int box, int offset) {
    return playerBefore(box, offset) + offset;
  }

  /** The third cell that the move uses, beside the two that the box stands on. */
  public int alsoNeeds(int box, int offset) {
    return this == PUSH ? box - offset : box + 2 * offset;
  }
}
