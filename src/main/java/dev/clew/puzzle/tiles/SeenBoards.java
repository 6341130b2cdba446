package dev.clew.puzzle.tiles;

import dev.clew.search.Search;
import java.util.Arrays;

/**
 * Remembers some of the boards that were searched, each with the number of moves that it had left.
 *
 * <p>To meet such a pair again is to have come by a later path of the same length, or, if the pair
 * is from an earlier pass, by a longer one. Neither is on the first shortest solution. Forgetting a
 * pair only costs time, so a newcomer simply takes over its slot.
 */
final class SeenBoards {
  /** More than any solution's length, which {@link #add} relies on. */
  private static final int LEAST_SLOTS = 1 << 12;

  /** More slots than fit the processor's cache cost more than they save. */
  private static final int MOST_SLOTS = 1 << 16;

  private final Search search;
  private long[] boards;

  SeenBoards(Search search) {
    this.search = search;
    search.reserve((long) LEAST_SLOTS * Long.BYTES);
    boards = new long[LEAST_SLOTS];
  }

  /** 1 if the pair is new, else 0. The same board with other moves left has another slot. */
  int add(long board, int movesLeft) {
    int hash = (int) ((board * 0x9E3779B97F4A7C15L) >>> 40);
    int slot = (hash + movesLeft) & (boards.length - 1);
    long difference = boards[slot] ^ board;
    boards[slot] = board;
    return (int) ((difference | -difference) >>> 63);
  }

  /** Starts again with more slots, once a search has shown that it is long enough to gain. */
  void growFor(long states) {
    int slots = 4 * boards.length;
    long bytes = (long) slots * Long.BYTES;
    if (states > slots && slots <= MOST_SLOTS && 2 * bytes < search.bytesLeft()) {
      search.reserve(bytes);
      search.release((long) boards.length * Long.BYTES);
      boards = new long[slots];
    }
  }

  void clear() {
    Arrays.fill(boards, 0);
  }
}
