package dev.clew.puzzle.tiles.patterndb;

import dev.clew.puzzle.tiles.board.Shape;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Builds one pattern's entries by breadth-first search from its goal, with no queue. Each layout
 * has a row of bits, one for every order of the tiles. A sideways move keeps the order, so it
 * carries 64 states to the next layout at a time; only a vertical move takes them one by one.
 *
 * <p>A state needs two bits while the search runs. Until it is {@code done}, its {@code value} says
 * whether it has been reached; afterwards that is its entry, bit 1 of its distance.
 */
final class PatternBuilder {
  private final Shape shape;
  private final PatternLayouts layouts;
  private final int tiles;
  private final int rowWords;

  private final long[] values;

  /** Borrowed from the table, whose place for this pattern is free until the last step. */
  private final long[] done;

  private final int doneAt;

  // By layout: its cells, a cell of its region, and the next depth at which it has states.
  private final int[] occupied;
  private final int[] blanks;
  private final int[] dueAt;

  private final char[] @Nullable [] reorderings;

  // The states of one layout at the current depth, as a row of bits and as a list of ranks.
  private final long[] frontier;
  private final char[] ranks;

  PatternBuilder(Shape shape, int tiles, long[] table, int at) {
    this.shape = shape;
    this.tiles = tiles;
    layouts = PatternLayouts.of(shape);
    rowWords = wordsFor(PermutationRank.count(tiles));
    values = new long[words(shape, tiles)];
    done = table;
    doneAt = at;
    occupied = new int[layouts.count(tiles)];
    blanks = new int[occupied.length];
    dueAt = new int[occupied.length];
    reorderings = new char[tiles * tiles][];
    frontier = new long[rowWords];
    ranks = new char[PermutationRank.count(tiles)];
    listLayouts();
  }

  /** The length of a pattern's part of the table: layouts and orders, both rounded up to 64. */
  static int words(Shape shape, int tiles) {
    return wordsFor(PatternLayouts.of(shape).count(tiles))
        * wordsFor(PermutationRank.count(tiles))
        * Long.SIZE;
  }

  static int wordsFor(int bits) {
    return (bits + Long.SIZE - 1) / Long.SIZE;
  }

  private void listLayouts() {
    for (int cells = 0; cells < 1 << shape.cells; cells++) {
      for (int blank = 0; blank < shape.cells && Integer.bitCount(cells) == tiles; blank++) {
        if ((cells & (1 << blank)) == 0) {
          int layout = layouts.numberOf(cells, blank);
          occupied[layout] = cells;
          blanks[layout] = blank;
        }
      }
    }
  }

  /** Writes the entries, by order and then by layout. Reports how many it has settled so far. */
  void build(int goalLayout, LongConsumer settled) {
    values[goalLayout * rowWords] = 1;
    dueAt[goalLayout] = 1;
    long total = 0;
    long before = -1;
    // Depths count from 1 here. A layout is due only at every other depth, like a square's colour.
    for (int depth = 1; total > before; depth++) {
      before = total;
      for (int layout = 0; layout < occupied.length; layout++) {
        if (dueAt[layout] == depth) {
          int count = takeFrontier(layout, depth - 1);
          if (count > 0) {
            expand(layout, count, depth);
          }
          total += count;
        }
      }
      settled.accept(total);
    }
    transposeIntoTable();
  }

  private int takeFrontier(int layout, int distance) {
    long entry = (distance & 2) == 0 ? 0 : -1;
    int row = layout * rowWords;
    int count = 0;
    for (int word = 0; word < rowWords; word++) {
      long reached = values[row + word] & ~done[doneAt + row + word];
      frontier[word] = reached;
      done[doneAt + row + word] |= reached;
      values[row + word] ^= reached & ~entry;
      for (; reached != 0; reached &= reached - 1) {
        ranks[count++] = (char) (word * Long.SIZE + Long.numberOfTrailingZeros(reached));
      }
    }
    return count;
  }

  private void expand(int layout, int count, int depth) {
    int cells = occupied[layout];
    for (int tos = layouts.region(cells, blanks[layout]); tos != 0; tos &= tos - 1) {
      int to = Integer.lowestOneBit(tos);
      for (int froms = layouts.around(to) & cells; froms != 0; froms &= froms - 1) {
        int from = Integer.lowestOneBit(froms);
        int after = cells ^ from ^ to;
        int next = layouts.numberOf(after, Integer.numberOfTrailingZeros(from));
        int oldPlace = Integer.bitCount(cells & (from - 1));
        int newPlace = Integer.bitCount(after & (to - 1));
        if (oldPlace == newPlace) {
          reachInSameOrder(next * rowWords);
        } else {
          reachReordered(next * rowWords, reordering(oldPlace, newPlace), count);
        }
        dueAt[next] = depth + 1;
      }
    }
  }

  private void reachInSameOrder(int row) {
    for (int word = 0; word < rowWords; word++) {
      values[row + word] |= frontier[word] & ~done[doneAt + row + word];
    }
  }

  private void reachReordered(int row, char[] reordering, int count) {
    for (int i = 0; i < count; i++) {
      int rank = reordering[ranks[i]];
      int word = row + (rank >>> 6);
      values[word] |= (1L << rank) & ~done[doneAt + word];
    }
  }

  private char[] reordering(int from, int to) {
    char[] known = reorderings[from * tiles + to];
    if (known == null) {
      known = PermutationRank.afterMoving(tiles, from, to);
      reorderings[from * tiles + to] = known;
    }
    return known;
  }

  /** Building wants a layout's entries together, but searching wants an order's together. */
  private void transposeIntoTable() {
    int layoutWords = wordsFor(occupied.length);
    long[] block = new long[Long.SIZE];
    for (int down = 0; down < layoutWords; down++) {
      for (int across = 0; across < rowWords; across++) {
        for (int i = 0; i < Long.SIZE; i++) {
          block[i] = values[(down * Long.SIZE + i) * rowWords + across];
        }
        transpose(block);
        for (int i = 0; i < Long.SIZE; i++) {
          done[doneAt + (across * Long.SIZE + i) * layoutWords + down] = block[i];
        }
      }
    }
  }

  /** Transposes 64 by 64 bits: swaps the two off-diagonal quarters, then does so within each. */
  private static void transpose(long[] block) {
    long lowHalves = 0xFFFF_FFFFL;
    for (int size = 32; size > 0; size /= 2, lowHalves ^= lowHalves << size) {
      for (int row = 0; row < Long.SIZE; row++) {
        if ((row & size) == 0) {
          long differing = ((block[row] >>> size) ^ block[row + size]) & lowHalves;
          block[row] ^= differing << size;
          block[row + size] ^= differing;
        }
      }
    }
  }
}
