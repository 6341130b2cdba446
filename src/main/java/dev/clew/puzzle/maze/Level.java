package dev.clew.puzzle.maze;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.search.Search;
import java.util.Arrays;

/**
 * A level of a {@link Flood}, laid out like {@link Blocks}. A flood has two and uses them in turn,
 * so one ends up holding all its even levels and the other all its odd ones. Cells here that are
 * still dry are seeds from which the level will spread, and their blocks are queued.
 */
final class Level {
  final long[] cells;
  int[] queue = new int[16];
  int queued;

  Level(long[] blank) {
    cells = blank;
  }

  /**
   * Adds the dry ones among these cells, and queues their block unless it had seeds before. It has
   * no branch, because none here could be predicted.
   */
  void seed(int block, long reached, long[] dry) {
    long seeds = reached & dry[block];
    long before = cells[block];
    cells[block] = before | seeds;
    queue[queued] = block;
    queued += oneIfZero(before & dry[block]) & ~oneIfZero(seeds);
  }

  void seed(Blocks grid, Cell cell, long[] dry) {
    seed(grid.index(cell.row(), cell.col()), 1L << Blocks.place(cell.row(), cell.col()), dry);
  }

  private static int oneIfZero(long bits) {
    return Long.numberOfLeadingZeros(bits) >> 6;
  }

  void makeRoom(int more, Search search) {
    if (queued + more >= queue.length) {
      int length = 2 * (queued + more);
      search.budget().reserve((long) Integer.BYTES * (length - queue.length));
      queue = Arrays.copyOf(queue, length);
    }
  }
}
