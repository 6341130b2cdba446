package dev.clew.puzzle.maze.flood;

import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Search;
import java.util.Arrays;
import java.util.Optional;

/**
 * The fewest straight steps through wide corridors that have no loops, in a time that depends on
 * the number of corridors and not on their width.
 *
 * <p>{@link Bands} cut the grid into rectangles, and this visits all that are joined to the goal.
 * If it reaches none twice they form a tree, so every way from the start passes through the same
 * ones in the same order. To enter each at its nearest cell then takes the fewest vertical steps,
 * and the fewest horizontal ones too.
 */
public final class CorridorTree {
  /** Rectangles visited between two looks at the budget. */
  private static final int BATCH = 128;

  private static final int BAND_BITS = 14;
  private static final int BAND_MASK = (1 << BAND_BITS) - 1;

  /** What the goal's rectangle has in place of a step's code. */
  private static final int ARRIVED = Step.STRAIGHT;

  private final Trip trip;
  private final OpenCells grid;
  private final Bands rows;
  private final Bands cols;
  private final Search search;

  /** For each band of rows, {@link OpenCells#startOf} its first. */
  private final int[] rowStarts;

  /**
   * By rectangle: zero until it is visited, then one more than the code of its step to the goal.
   */
  private final byte[] onward;

  /** The rectangles to visit next, each with its step to the goal. */
  private int[] queue = new int[1];

  private int head;
  private int tail;

  public CorridorTree(Trip trip, Bands.Crossing bands, Search search) {
    this.trip = trip;
    this.grid = trip.grid().cells;
    this.rows = bands.rows();
    this.cols = bands.cols();
    this.search = search;
    rowStarts = new int[rows.size()];
    for (int band = 0; band < rowStarts.length; band++) {
      rowStarts[band] = grid.startOf(rows.first(band));
    }
    search.budget().reserve(bands.size());
    onward = new byte[bands.size()];
  }

  /** The moves, or empty where there is a loop or no way. Empty proves nothing. */
  public Optional<int[]> solve() {
    queue[tail++] =
        entry(
            rows.holding(trip.goals().first().row()),
            cols.holding(trip.goals().first().col()),
            ARRIVED);
    while (head < tail) {
      makeRoom();
      if (!visitBatch()) {
        return Optional.empty();
      }
    }
    if (onward[numberOf(rows.holding(trip.start().row()), cols.holding(trip.start().col()))] == 0) {
      return Optional.empty();
    }
    int[] moves = search.budget().newInts(walk(new int[0]));
    walk(moves);
    return Optional.of(moves);
  }

  private static int entry(int row, int col, int code) {
    return (((code << BAND_BITS) | row) << BAND_BITS) | col;
  }

  private int numberOf(int row, int col) {
    return row * cols.size() + col;
  }

  /** Visits some rectangles, and queues those beyond them. False at a loop. */
  private boolean visitBatch() {
    int[] entries = queue;
    int at = head;
    int end = tail;
    for (int last = at + BATCH; at < Math.min(end, last); at++) {
      int code = entries[at] >>> (2 * BAND_BITS);
      int row = (entries[at] >>> BAND_BITS) & BAND_MASK;
      int col = entries[at] & BAND_MASK;
      if (onward[numberOf(row, col)] != 0) {
        return false;
      }
      onward[numberOf(row, col)] = (byte) (code + 1);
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
    search.countExpansions(at - head, at - head);
    head = at;
    tail = end;
    return true;
  }

  /** Drops the visited entries once the queue is nearly full, and grows it if need be. */
  private void makeRoom() {
    if (tail + 4 * BATCH >= queue.length) {
      int length = Math.max(queue.length, 2 * (tail - head + 4 * BATCH));
      search.budget().reserve((long) Integer.BYTES * (length - queue.length));
      queue = Arrays.copyOfRange(queue, head, head + length);
      tail -= head;
      head = 0;
    }
  }

  /** A bit for each step that leads to an open rectangle, by the step's code. */
  private int exitsOf(int row, int col) {
    int left = cols.first(col);
    return grid.bit(rowStarts[row - 1], left)
        | (grid.bit(rowStarts[row + 1], left) << 1)
        | (grid.bit(rowStarts[row], left - 1) << 2)
        | (grid.bit(rowStarts[row], cols.first(col + 1)) << 3);
  }

  /** Goes from the start to the goal and counts the moves. It writes them where there is room. */
  private int walk(int[] moves) {
    int row = trip.start().row();
    int col = trip.start().col();
    int rowBand = rows.holding(row);
    int colBand = cols.holding(col);
    int length = 0;
    int code;
    while ((code = onward[numberOf(rowBand, colBand)] - 1) != ARRIVED) {
      Step step = Step.of(code);
      rowBand += step.down;
      colBand += step.right;
      int times = Math.abs(rows.nearest(rowBand, row) - row + cols.nearest(colBand, col) - col);
      row += times * step.down;
      col += times * step.right;
      length = write(step, times, moves, length);
    }
    int down = trip.goals().first().row() - row;
    int right = trip.goals().first().col() - col;
    length = write(down < 0 ? Step.U : Step.D, Math.abs(down), moves, length);
    return write(right < 0 ? Step.L : Step.R, Math.abs(right), moves, length);
  }

  private int write(Step step, int times, int[] moves, int from) {
    search.budget().spend(1 + (times >> 4));
    if (from < moves.length) {
      Arrays.fill(moves, from, from + times, step.code);
    }
    return from + times;
  }
}
