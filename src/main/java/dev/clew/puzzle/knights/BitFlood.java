package dev.clew.puzzle.knights;

import dev.clew.search.Search;
import java.util.Arrays;

/**
 * Breadth-first search from one board, with three bits a board and no queue: reached, on the front,
 * and bit 1 of the distance, which is all that {@link Descent} needs to find the way back.
 */
final class BitFlood {
  private static final int BATCH = 1024;

  private final Numbering numbering;
  private final Search search;
  private final int origin;
  private final long[] reached;
  private final long[] marks;

  /**
   * The deepest boards. A jump changes the colour of the empty square, so one depth and the next
   * lie in different blocks, and share the array.
   */
  private final long[] front;

  private final int[] batch = new int[BATCH + 64];
  private int depth;
  private long frontSize = 1;

  BitFlood(Numbering numbering, int origin, Search search) {
    this.numbering = numbering;
    this.search = search;
    this.origin = origin;
    this.reached = newBits();
    this.marks = newBits();
    this.front = newBits();
    int number = numbering.numberOf(origin);
    reached[number >>> 6] = 1L << number;
    front[number >>> 6] = 1L << number;
  }

  private long[] newBits() {
    search.budget().reserve((long) numbering.words() * Long.BYTES);
    return new long[numbering.words()];
  }

  void advance() {
    for (int empty = firstFrontSquare(); empty < Boards.SQUARES; empty += 2) {
      expandBlock(empty);
    }
    depth++;
    frontSize = 0;
    for (int empty = firstFrontSquare(); empty < Boards.SQUARES; empty += 2) {
      keepNewBoards(empty * numbering.blockWords());
    }
  }

  private void expandBlock(int empty) {
    Numbering.Cursor cursor = numbering.new Cursor(empty);
    int first = empty * numbering.blockWords();
    int count = 0;
    for (int word = 0; word < numbering.blockWords(); word++) {
      for (long bits = front[first + word]; bits != 0; bits &= bits - 1) {
        batch[count++] = cursor.boardAt(word * 64 + Long.numberOfTrailingZeros(bits));
      }
      if (count >= BATCH) {
        expandBatch(empty, count);
        count = 0;
      }
    }
    expandBatch(empty, count);
    Arrays.fill(front, first, first + numbering.blockWords(), 0);
  }

  /**
   * Makes one jump on many boards before the next. The writes then lie close, and need no branch.
   */
  private void expandBatch(int empty, int count) {
    for (int jumps = Boards.jumps(empty); jumps != 0; jumps &= jumps - 1) {
      int from = Integer.numberOfTrailingZeros(jumps);
      for (int at = 0; at < count; at++) {
        int number = numbering.numberOf(Boards.afterJump(batch[at], from));
        front[number >>> 6] |= 1L << number;
      }
    }
    search.countExpansions(count, count);
  }

  private void keepNewBoards(int first) {
    long mark = Descent.isMarked(depth) ? -1 : 0;
    for (int word = first; word < first + numbering.blockWords(); word++) {
      long fresh = front[word] & ~reached[word];
      front[word] = fresh;
      reached[word] |= fresh;
      marks[word] |= fresh & mark;
      frontSize += Long.bitCount(fresh);
    }
    search.budget().spend(numbering.blockWords() / 8);
  }

  /** A board on both fronts, or -1. */
  int meet(BitFlood other) {
    for (int empty = firstFrontSquare(); empty < Boards.SQUARES; empty += 2) {
      int first = empty * numbering.blockWords();
      for (int word = 0; word < numbering.blockWords(); word++) {
        long both = front[first + word] & other.front[first + word];
        if (both != 0) {
          return numbering.new Cursor(empty).boardAt(word * 64 + Long.numberOfTrailingZeros(both));
        }
      }
    }
    return -1;
  }

  /** The squares that the empty one visits on a shortest way from a reached board to the origin. */
  int[] wayBack(int board) {
    return Descent.emptySquares(board, origin, numbering, marks, reached);
  }

  private int firstFrontSquare() {
    return (Boards.empty(origin) + depth) % 2;
  }

  int depth() {
    return depth;
  }

  long frontSize() {
    return frontSize;
  }

  long[] marks() {
    return marks;
  }
}
