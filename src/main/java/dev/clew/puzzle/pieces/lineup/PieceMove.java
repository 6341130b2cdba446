package dev.clew.puzzle.pieces.lineup;

/**
 * A move's code. The piece is its index in the search's state before the move.
 *
 * <pre>
 * | piece: 8 | from: 8 | to: 8 |
 * </pre>
 */
public final class PieceMove {
  private PieceMove() {}

  public static int of(int piece, int from, int to) {
    return piece << 16 | from << 8 | to;
  }

  public static int mover(int move) {
    return move >> 16;
  }

  public static int from(int move) {
    return (move >> 8) & 0xFF;
  }

  public static int to(int move) {
    return move & 0xFF;
  }
}
