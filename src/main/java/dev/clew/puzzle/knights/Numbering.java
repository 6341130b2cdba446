package dev.clew.puzzle.knights;

/**
 * Numbers the boards with a given count of black knights, almost without gaps. There is a block for
 * each empty square, and in it the rank of the black knights' set among the other 24 squares. The
 * rank is the sum of two lookups, one for each half of the set.
 */
final class Numbering {
  private static final int HALF = 12;
  private static final int HALVES = 1 << HALF;

  /** A half's rank among halves with as many knights, and those halves in order by that count. */
  private static final char[] RANK_OF_HALF = new char[HALVES];

  private static final char[] HALVES_BY_COUNT = new char[HALVES];
  private static final int[] FIRST_WITH_COUNT = new int[HALF + 2];

  static {
    int[] seen = new int[HALF + 1];
    for (int half = 0; half < HALVES; half++) {
      RANK_OF_HALF[half] = (char) seen[Integer.bitCount(half)]++;
    }
    for (int count = 0; count <= HALF; count++) {
      FIRST_WITH_COUNT[count + 1] = FIRST_WITH_COUNT[count] + seen[count];
    }
    for (int half = 0; half < HALVES; half++) {
      HALVES_BY_COUNT[FIRST_WITH_COUNT[Integer.bitCount(half)] + RANK_OF_HALF[half]] = (char) half;
    }
  }

  private final int blackKnights;

  /** For each high half, the count of sets with a smaller one. */
  private final int[] before = new int[HALVES + 1];

  private final int blockWords;

  Numbering(int blackKnights) {
    this.blackKnights = blackKnights;
    for (int high = 0; high < HALVES; high++) {
      int low = blackKnights - Integer.bitCount(high);
      int sets = low < 0 || low > HALF ? 0 : FIRST_WITH_COUNT[low + 1] - FIRST_WITH_COUNT[low];
      before[high + 1] = before[high] + sets;
    }
    blockWords = (before[HALVES] + 63) / 64;
  }

  /** The longs in one empty square's block, at a bit a board. */
  int blockWords() {
    return blockWords;
  }

  int words() {
    return Boards.SQUARES * blockWords;
  }

  int numberOf(int board) {
    int empty = Boards.empty(board);
    int below = (1 << empty) - 1;
    int black = Boards.black(board);
    int set = (black & below) | (black >>> 1 & ~below);
    return empty * blockWords * 64 + before[set >>> HALF] + RANK_OF_HALF[set & (HALVES - 1)];
  }

  /** Turns rising numbers within one block back into boards. */
  final class Cursor {
    private final int empty;
    private int high;

    Cursor(int empty) {
      this.empty = empty;
    }

    int boardAt(int rank) {
      while (before[high + 1] <= rank) {
        high++;
      }
      int first = FIRST_WITH_COUNT[blackKnights - Integer.bitCount(high)];
      int set = high << HALF | HALVES_BY_COUNT[first + rank - before[high]];
      int below = (1 << empty) - 1;
      return Boards.of((set & below) | (set & ~below) << 1, empty);
    }
  }
}
