package dev.clew.puzzle.maze.flood;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.search.Search;
import java.util.Arrays;

/**
 * A level of a {@link DetourFlood}, laid out like {@link OpenCells}. A flood has two and uses them
 * in turn, so one ends up holding all its even levels and the other all its odd ones. Cells here
 * that are still dry are seeds from which the level will spread, and their blocks are queued.
 */
final class FloodLevel {
  final long[] cells;
  int[] queue = new int[16];
  int queued;

  FloodLevel(long[] blank) {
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

  void seed(OpenCells grid, Cell cell, long[] dry) {
    seed(grid.index(cell.row(), cell.col()), 1L << OpenCells.place(cell.row(), cell.col()), dry);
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
