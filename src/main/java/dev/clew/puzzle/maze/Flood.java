package dev.clew.puzzle.maze;

import static java.lang.Long.rotateLeft;
import static java.lang.Long.rotateRight;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.search.Search;

/**
 * One end of a {@link TwoWayFlood}. It has a vertical and a horizontal heading. Steps along them
 * are free, and steps against them are detours. Level <i>n</i> is the cells that take <i>n</i>
 * detours to reach, and the flood settles the levels in turn, a block of 64 cells at a time.
 */
final class Flood {
  static final int NOT_MET = -1;

  /** Blocks flooded between two looks at the budget. */
  private static final int BATCH = 64;

  private static final int STEPS_UNTESTED = 3;

  private final Blocks grid;
  private final Cell origin;
  private final Step vertical;
  private final Step horizontal;
  private final Search search;

  /** The open cells that are not yet settled. */
  private final long[] dry;

  private Level current;
  private Level next;
  private int level;
  private int head;
  private long settled;

  Flood(Blocks grid, Cell origin, Step vertical, Step horizontal, Planes planes, Search search) {
    this.grid = grid;
    this.origin = origin;
    this.vertical = vertical;
    this.horizontal = horizontal;
    this.search = search;
    dry = planes.copyOf(grid.open);
    current = new Level(planes.blank());
    next = new Level(planes.blank());
    current.seed(grid, origin, dry);
  }

  /** The blocks that wait in the current level. */
  int waiting() {
    return current.queued - head;
  }

  long settled() {
    return settled;
  }

  void beginNextLevel() {
    Level finished = current;
    current = next;
    next = finished;
    finished.queued = 0;
    head = 0;
    level++;
  }

  /**
   * Floods a batch of the waiting blocks. Returns {@link #NOT_MET}, or a cell that both floods have
   * now settled, as its block times 64 plus its place.
   */
  int spread(Flood other) {
    int batch = Math.min(waiting(), BATCH);
    current.makeRoom(2 * batch, search);
    next.makeRoom(3 * batch, search);
    search.budget().spend(batch + 1);
    head += batch;
    return floodBlocks(head - batch, head, other.dry);
  }

  private int floodBlocks(int from, int to, long[] otherDry) {
    // A rotation shifts either way, so one loop serves all four pairs of headings.
    int column = horizontal.right * Blocks.SIDE;
    int row = vertical.down;
    int blockAcross = horizontal.right;
    int blockAlong = vertical.down * grid.stride;
    long frontColumn = horizontal == Step.R ? Blocks.RIGHT_COLUMN : Blocks.LEFT_COLUMN;
    long frontRow = vertical == Step.D ? Blocks.BOTTOM_ROW : Blocks.TOP_ROW;
    long backColumn = rotateLeft(frontColumn, column);
    long backRow = rotateRight(frontRow, 7 * row);

    for (int at = from; at < to; at++) {
      int block = current.queue[at];
      long free = dry[block];
      long wet =
          fill(current.cells[block] & free, column, free & ~backColumn, row, free & ~backRow);

      dry[block] = free & ~wet;
      current.cells[block] |= wet;
      next.cells[block] &= ~wet;
      settled += Long.bitCount(wet);
      long met = wet & ~otherDry[block];
      if (met != 0) {
        return block * Long.SIZE + Long.numberOfTrailingZeros(met);
      }

      current.seed(block + blockAcross, rotateLeft(wet & frontColumn, column), dry);
      current.seed(block + blockAlong, rotateRight(wet & frontRow, 7 * row), dry);
      next.seed(
          block, rotateRight(wet & ~backColumn, column) | rotateRight(wet & ~backRow, row), dry);
      next.seed(block - blockAcross, rotateRight(wet & backColumn, column), dry);
      next.seed(block - blockAlong, rotateLeft(wet & backRow, 7 * row), dry);
    }
    return NOT_MET;
  }

  /**
   * Takes free steps within a block until they reach nothing new: several between two tests, as a
   * test that is predicted wrongly costs more than the steps do.
   */
  private static long fill(long seeds, int column, long freeAcross, int row, long freeAlong) {
    long wet = seeds;
    long before;
    do {
      for (int step = 0; step < STEPS_UNTESTED; step++) {
        wet |= (rotateLeft(wet, column) & freeAcross) | (rotateLeft(wet, row) & freeAlong);
      }
      before = wet;
      wet |= (rotateLeft(wet, column) & freeAcross) | (rotateLeft(wet, row) & freeAlong);
    } while (wet != before);
    return wet;
  }

  /** The fewest steps from the origin to a cell of the current level or of the one before. */
  int distanceTo(Cell cell) {
    int detours = holds(current.cells, cell.row(), cell.col()) ? level : level - 1;
    int gained =
        (cell.row() - origin.row()) * vertical.down
            + (cell.col() - origin.col()) * horizontal.right;
    return gained + 2 * detours;
  }

  /** Walks back to the origin from a cell that {@link #distanceTo} takes. */
  WayBack wayBackFrom(Cell cell) {
    return new WayBack(cell);
  }

  /**
   * Neighbours are at most one level apart, so even or odd is enough to tell which of them is
   * nearer the origin: one of the same level a free step back, or one of the level before a detour
   * back.
   */
  final class WayBack {
    private int row;
    private int col;
    private long[] same = current.cells;
    private long[] earlier = next.cells;

    private WayBack(Cell from) {
      row = from.row();
      col = from.col();
      if (!holds(same, row, col)) {
        dropLevel();
      }
    }

    /** Moves one cell nearer the origin, and returns the code of the flood's step from there. */
    int retreat() {
      if (holds(same, row - vertical.down, col)) {
        row -= vertical.down;
        return vertical.code;
      }
      if (holds(same, row, col - horizontal.right)) {
        col -= horizontal.right;
        return horizontal.code;
      }
      dropLevel();
      if (holds(same, row + vertical.down, col)) {
        row += vertical.down;
        return Step.reverse(vertical.code);
      }
      col += horizontal.right;
      return Step.reverse(horizontal.code);
    }

    private void dropLevel() {
      long[] left = same;
      same = earlier;
      earlier = left;
    }
  }

  private boolean holds(long[] cells, int row, int col) {
    int block = grid.index(row, col);
    return (cells[block] & ~dry[block] & (1L << Blocks.place(row, col))) != 0;
  }
}
