package dev.clew.puzzle.knights;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Walks straight to the origin of a {@link BitFlood}. A neighbour is always exactly one move nearer
 * or one farther, and those two distances differ in bit 1. So the flood stores only that bit, as a
 * board's <i>mark</i>. Bit 0 is the colour of the empty square.
 */
final class Descent {
  private Descent() {}

  static boolean isMarked(int distance) {
    return (distance & 2) != 0;
  }

  /**
   * The squares that the empty one visits, the first and the last included.
   *
   * @param reached the boards whose marks are known, or null for all
   */
  static int[] emptySquares(
      int start, int origin, Numbering numbering, long[] marks, long @Nullable [] reached) {
    int[] squares = new int[48];
    int count = 0;
    int board = start;
    int distance = 2 * bit(marks, numbering.numberOf(start)) + Boards.parity(start, origin);
    int cameFrom = 0;
    squares[count++] = Boards.empty(board);
    while (board != origin) {
      int wanted = isMarked(--distance) ? 1 : 0;
      // All the neighbours are looked up before any is tested, so their cache misses overlap.
      int nearer = 0;
      int empty = Boards.empty(board);
      for (int jumps = Boards.jumps(empty) & ~cameFrom; jumps != 0; jumps &= jumps - 1) {
        int from = Integer.numberOfTrailingZeros(jumps);
        int number = numbering.numberOf(Boards.afterJump(board, from));
        int known = reached == null ? 1 : bit(reached, number);
        nearer |= (known & ~(bit(marks, number) ^ wanted)) << from;
      }
      cameFrom = 1 << empty;
      board = Boards.afterJump(board, Integer.numberOfTrailingZeros(nearer));
      if (count == squares.length) {
        squares = Arrays.copyOf(squares, 2 * count);
      }
      squares[count++] = Boards.empty(board);
    }
    return Arrays.copyOf(squares, count);
  }

  private static int bit(long[] bits, int number) {
    return (int) (bits[number >>> 6] >>> number) & 1;
  }

  /** The jumps that take the empty square along these squares. */
  static int[] movesAlong(int[] emptySquares) {
    int[] moves = new int[emptySquares.length - 1];
    for (int step = 0; step < moves.length; step++) {
      moves[step] = Boards.move(emptySquares[step + 1], emptySquares[step]);
    }
    return moves;
  }
}
