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

  /** 0 for pushes and 1 for pulls: a place in tables that hold something for each. */
  public int side() {
    return this == PUSH ? 0 : 1;
  }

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
