package dev.clew.puzzle.tiles.patterndb;

import java.util.Arrays;

/**
 * A thread's memory for {@link PatternPass}. It is kept from one search to the next, because fresh
 * memory is in no cache, and would cost a typical board a good part of its time.
 */
final class PassMemory {
  /** Far more than any solution's length, which {@link #markSeen} relies on. */
  private static final int SEEN_SLOTS = 1 << 14;

  /** Enough for most searches. A pass that needs more grows a stack of its own. */
  private static final int STACK_WORDS = 1 << 13;

  static final int BYTES = (SEEN_SLOTS + STACK_WORDS + PatternPass.CHILDREN_WORDS) * Long.BYTES;

  private static final ThreadLocal<PassMemory> OF_THREAD = ThreadLocal.withInitial(PassMemory::new);

  final long[] stack = new long[STACK_WORDS];
  final long[] children = new long[PatternPass.CHILDREN_WORDS];

  private final long[] seen = new long[SEEN_SLOTS];

  private PassMemory() {}

  /** This thread's memory. The search that had it before must not go on. */
  static PassMemory take() {
    PassMemory memory = OF_THREAD.get();

    memory.forgetSeen();
    return memory;
  }

  /**
   * Remembers a board with the moves that it has left: 1 if the pair is new, else 0.
   *
   * <p>To meet a pair again is to have come by a later path of the same length, or, if the pair is
   * from an earlier pass, by a longer one. Neither is on the first shortest solution. Forgetting a
   * pair only costs time, so a newcomer simply takes over its slot. The same board with other moves
   * left has another slot, so the board alone is stored.
   */
  int markSeen(long board, int movesLeft) {
    int hash = (int) ((board * 0x9E3779B97F4A7C15L) >>> 40);
    int slot = (hash + movesLeft) & (seen.length - 1);
    long difference = seen[slot] ^ board;
    seen[slot] = board;
    return (int) ((difference | -difference) >>> 63);
  }

  void forgetSeen() {
    Arrays.fill(seen, 0);
  }
}
