package dev.clew.puzzle.tiles.patterndb;

/**
 * Ranks the order in which a pattern's tiles are read off the board. The tiles count from 0, and
 * tile {@code t} adds {@code t!} for each smaller tile that comes after it. Ascending order has
 * rank 0, and when one tile passes another the rank changes by an amount that depends on those two
 * alone.
 */
final class PermutationRank {
  private static final int[] FACTORIALS = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};

  private PermutationRank() {}

  static int count(int tiles) {
    return FACTORIALS[tiles];
  }

  /** The change of rank when {@code mover}, read just before {@code passed}, goes behind it. */
  static int changeOnPassing(int mover, int passed) {
    return mover > passed ? -FACTORIALS[mover] : FACTORIALS[passed];
  }

  /** For each rank, the rank after the tile read in place {@code from} goes to place {@code to}. */
  static char[] afterMoving(int tiles, int from, int to) {
    char[] after = new char[count(tiles)];
    int[] order = new int[tiles];
    int way = Integer.signum(to - from);
    for (int rank = 0; rank < after.length; rank++) {
      unrank(rank, order);
      int moved = rank;
      for (int place = from; place != to; place += way) {
        moved += way * changeOnPassing(order[from], order[place + way]);
      }
      after[rank] = (char) moved;
    }
    return after;
  }

  private static void unrank(int rank, int[] order) {
    for (int tile = 0; tile < order.length; tile++) {
      int place = tile - rank % (tile + 1);
      rank /= tile + 1;
      for (int behind = tile; behind > place; behind--) {
        order[behind] = order[behind - 1];
      }
      order[place] = tile;
    }
  }
}
