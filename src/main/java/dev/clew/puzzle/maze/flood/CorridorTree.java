package dev.clew.puzzle.maze.flood;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.astar.CornerPath;
import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import org.jspecify.annotations.Nullable;

/**
 * The fewest straight steps through corridors that have no loops, in a time that depends on the
 * number of corridors and not on their width.
 *
 * <p>{@link Bands} cut the grid into rectangles, and this visits all that are joined to the start.
 * If it reaches none twice they form a tree, so every way between two cells passes through the same
 * ones in the same order. To enter each at its nearest cell then takes the fewest vertical steps,
 * and the fewest horizontal ones too.
 */
public final class CorridorTree {
  private static final int BAND_BITS = 14;
  private static final int BAND_MASK = (1 << BAND_BITS) - 1;

  /** What the root has in place of a step's code. */
  private static final int ROOT = Step.STRAIGHT;

  private final OpenCells grid;
  private final Bands rows;
  private final Bands cols;
  private final Budget budget;

  /** For each band of rows, {@link OpenCells#startOf} its first. */
  private final int[] rowStarts;

  /**
   * By rectangle: zero until it is visited, then one more than the code of its step to the root.
   */
  private final byte[] toRoot;

  /** The rectangles to visit next: | step to the root | band of rows | band of columns |. */
  private final BatchQueue queue;

  private CorridorTree(OpenCells grid, Bands.Crossing bands, Budget budget) {
    this.grid = grid;
    this.rows = bands.rows();
    this.cols = bands.cols();
    this.budget = budget;
    queue = new BatchQueue(budget);
    rowStarts = new int[rows.size()];
    for (int band = 0; band < rowStarts.length; band++) {
      rowStarts[band] = grid.startOf(rows.first(band));
    }
    budget.reserve(bands.size());
    toRoot = new byte[bands.size()];
  }

  /**
   * The shortest way. Null where the corridors round the start have a loop, or the goal is not
   * among them. That proves nothing.
   */
  public static @Nullable CornerPath solve(Trip trip, Bands.Crossing bands, Search search) {
    CorridorTree tree = new CorridorTree(trip.grid().cells, bands, search.budget());
    Cell start = trip.start();
    tree.queue.add(entry(tree.rows.holding(start.row()), tree.cols.holding(start.col()), ROOT));
    while (tree.queue.nextBatch()) {
      if (!tree.visitBatch(search)) {
        return null;
      }
    }
    return tree.between(start, trip.goals().first());
  }

  private static int entry(int row, int col, int code) {
    return (((code << BAND_BITS) | row) << BAND_BITS) | col;
  }

  private int numberOf(int row, int col) {
    return row * cols.size() + col;
  }

  /** Visits some rectangles, and queues those beyond them. False at a loop. */
  private boolean visitBatch(Search search) {
    int[] entries = queue.entries;
    int at = queue.head;
    int end = queue.tail;
    for (int last = at + BatchQueue.BATCH; at < Math.min(end, last); at++) {
      int code = entries[at] >>> (2 * BAND_BITS);
      int row = (entries[at] >>> BAND_BITS) & BAND_MASK;
      int col = entries[at] & BAND_MASK;
      if (toRoot[numberOf(row, col)] != 0) {
        return false;
      }
      toRoot[numberOf(row, col)] = (byte) (code + 1);
      // Each neighbour is written in any case, because a branch on a wall is hard to predict.
      int exits = exitsOf(row, col) & ~(1 << code);
      entries[end] = entry(row - 1, col, Step.D.code);
      end += exits & 1;
      entries[end] = entry(row + 1, col, Step.U.code);
      end += (exits >> 1) & 1;
      entries[end] = entry(row, col - 1, Step.R.code);
      end += (exits >> 2) & 1;
      entries[end] = entry(row, col + 1, Step.L.code);
      end += exits >> 3;
    }
    search.countExpansions(at - queue.head, at - queue.head);
    queue.head = at;
    queue.tail = end;
    return true;
  }

  /** A bit for each step that leads to an open rectangle, by the step's code. */
  private int exitsOf(int row, int col) {
    int left = cols.first(col);
    return grid.bit(rowStarts[row - 1], left)
        | (grid.bit(rowStarts[row + 1], left) << 1)
        | (grid.bit(rowStarts[row], left - 1) << 2)
        | (grid.bit(rowStarts[row], cols.first(col + 1)) << 3);
  }

  private @Nullable CornerPath between(Cell start, Cell goal) {
    int rowBand = rows.holding(goal.row());
    int colBand = cols.holding(goal.col());
    if (toRoot[numberOf(rowBand, colBand)] == 0) {
      return null;
    }
    CornerPath.Backward way = new CornerPath.Backward(goal, budget);
    for (int code; (code = toRoot[numberOf(rowBand, colBand)] - 1) != ROOT; ) {
      Step step = Step.of(code);
      do {
        rowBand += step.down;
        colBand += step.right;
      } while (toRoot[numberOf(rowBand, colBand)] - 1 == code);
      way.comesFrom(rows.nearest(rowBand, way.row()), cols.nearest(colBand, way.col()));
    }
    way.comesFrom(start.row(), way.col());
    way.comesFrom(start.row(), start.col());
    return way.finish();
  }
}
