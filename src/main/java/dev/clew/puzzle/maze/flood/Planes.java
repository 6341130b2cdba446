package dev.clew.puzzle.maze.flood;

import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.search.Search;
import java.util.Arrays;

/**
 * The bit planes of a pair of floods. A thread keeps those for a map of up to 1024 by 1024 cells,
 * under a megabyte, because clearing memory that is in the cache is several times faster than
 * taking new memory.
 */
final class Planes {
  private static final int COUNT = 6;

  private static final int MOST_BLOCKS_KEPT =
      (1024 / OpenCells.SIDE + 2) * (1024 / OpenCells.SIDE + 1);
  private static final long[] ZEROS = new long[MOST_BLOCKS_KEPT];
  private static final ThreadLocal<long[][]> KEPT =
      ThreadLocal.withInitial(() -> new long[COUNT][0]);

  private final long[][] planes;
  private final int blocks;
  private final Search search;
  private int taken;

  /** The planes last until this thread next makes some. */
  Planes(int blocks, Search search) {
    this.search = search;
    this.blocks = blocks;
    this.planes = blocks <= MOST_BLOCKS_KEPT ? KEPT.get() : new long[COUNT][0];
  }

  long[] copyOf(long[] cells) {
    search.budget().reserve((long) Long.BYTES * blocks);
    long[] plane = planes[taken];
    if (plane.length < blocks) {
      plane = Arrays.copyOf(cells, blocks);
    } else {
      System.arraycopy(cells, 0, plane, 0, blocks);
    }
    planes[taken++] = plane;
    return plane;
  }

  long[] blank() {
    return copyOf(ZEROS);
  }
}
