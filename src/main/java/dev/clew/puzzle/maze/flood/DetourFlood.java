package dev.clew.puzzle.maze.flood;

import static java.lang.Long.rotateLeft;
import static java.lang.Long.rotateRight;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import java.util.ArrayList;
import java.util.List;

/**
 * A bit-parallel search from one cell. It has a vertical and a horizontal heading. Steps along them
 * are free, and steps against them are detours. Level <i>n</i> is the cells that take <i>n</i>
 * detours to reach, and the flood settles the levels in turn, a block of 64 cells at a time.
 */
final class DetourFlood {
  static final int NOT_MET = -1;

  /** Blocks flooded between two looks at the budget. */
  private static final int BATCH = 64;

  private static final int STEPS_UNTESTED = 3;
  private static final int STEPS_TRACED_AT_ONCE = 256;

  private final OpenCells grid;
  private final Cell origin;
  private final Step vertical;
  private final Step horizontal;
  private final Search search;

  /** The open cells that are not yet settled. */
  final long[] dry;

  private FloodLevel current;
  private FloodLevel next;
  private int level;
  private int head;
  private long settled;

  private DetourFlood(
      OpenCells grid, Cell origin, Step vertical, Step horizontal, Planes planes, Search search) {
    this.grid = grid;
    this.origin = origin;
    this.vertical = vertical;
    this.horizontal = horizontal;
    this.search = search;
    dry = planes.copyOf(grid.open);
    current = new FloodLevel(planes.blank());
    next = new FloodLevel(planes.blank());
    current.seed(grid, origin, dry);
  }

  /** A flood whose free steps lead toward the target. */
  static DetourFlood toward(
      Cell target, OpenCells grid, Cell origin, Planes planes, Search search) {
    Step vertical = target.row() < origin.row() ? Step.U : Step.D;
    Step horizontal = target.col() < origin.col() ? Step.L : Step.R;
    return new DetourFlood(grid, origin, vertical, horizontal, planes, search);
  }

  /** A flood from the other end, with the opposite headings. */
  DetourFlood oncoming(Cell from, Planes planes) {
    return new DetourFlood(grid, from, vertical.opposite(), horizontal.opposite(), planes, search);
  }

  /** The proof that a flood gives once it has nowhere left to go. */
  Outcome walledIn(String end) {
    String region = settled == 1 ? "1 cell" : settled + " cells";
    return new Outcome.Unsolvable(
        "no way joins start and goal: walls close the " + end + " in a region of " + region);
  }

  /** The blocks that wait in the current level. */
  int waiting() {
    return current.queued - head;
  }

  long settled() {
    return settled;
  }

  void beginNextLevel() {
    FloodLevel finished = current;
    current = next;
    next = finished;
    finished.queued = 0;
    head = 0;
    level++;
  }

  /**
   * Floods a batch of the waiting blocks, and stops early on settling a cell that {@code unmet}
   * lacks. Returns that cell, as its block times 64 plus its place, or else {@link #NOT_MET}.
   */
  int spread(long[] unmet) {
    int batch = Math.min(waiting(), BATCH);
    current.makeRoom(2 * batch, search);
    next.makeRoom(3 * batch, search);
    search.budget().spend(batch + 1);
    head += batch;
    return floodBlocks(head - batch, head, unmet);
  }

  private int floodBlocks(int from, int to, long[] unmet) {
    // A rotation shifts either way, so one loop serves all four pairs of headings.
    int column = horizontal.right * OpenCells.SIDE;
    int row = vertical.down;
    int blockAcross = horizontal.right;
    int blockAlong = vertical.down * grid.stride;
    long frontColumn = horizontal == Step.R ? OpenCells.RIGHT_COLUMN : OpenCells.LEFT_COLUMN;
    long frontRow = vertical == Step.D ? OpenCells.BOTTOM_ROW : OpenCells.TOP_ROW;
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

      current.seed(block + blockAcross, rotateLeft(wet & frontColumn, column), dry);
      current.seed(block + blockAlong, rotateRight(wet & frontRow, 7 * row), dry);
      next.seed(
          block, rotateRight(wet & ~backColumn, column) | rotateRight(wet & ~backRow, row), dry);
      next.seed(block - blockAcross, rotateRight(wet & backColumn, column), dry);
      next.seed(block - blockAlong, rotateLeft(wet & backRow, 7 * row), dry);

      long met = wet & ~unmet[block];
      if (met != 0) {
        head = at + 1;
        return block * Long.SIZE + Long.numberOfTrailingZeros(met);
      }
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
    return gainAt(cell) + 2 * detours;
  }

  /** The free steps, less the detours, of any way from the origin to this cell. */
  int gainAt(Cell cell) {
    return (cell.row() - origin.row()) * vertical.down
        + (cell.col() - origin.col()) * horizontal.right;
  }

  /**
   * Writes the way between a settled cell and the origin, beginning at the cell.
   *
   * @param direction -1 writes backward, for moves from the origin; 1 writes moves to the origin
   */
  void writeWay(Cell cell, int length, int[] moves, int first, int direction) {
    WayBack way = new WayBack(cell);
    for (int done = 0; done < length; done++) {
      int step = way.retreat();
      moves[first + done * direction] = direction < 0 ? step : Step.reverse(step);
      if (done % STEPS_TRACED_AT_ONCE == STEPS_TRACED_AT_ONCE - 1) {
        search.budget().spend(STEPS_TRACED_AT_ONCE / 2);
      }
    }
  }

  /**
   * Neighbours are at most one level apart, so even or odd is enough to tell which of them is
   * nearer the origin: one of the same level a free step back, or one of the level before a detour
   * back.
   */
  private final class WayBack {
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

  /**
   * Every step from a settled cell that leads nearer the origin, by the rule of {@link WayBack}.
   * The cell's level must be finished.
   */
  List<Step> stepsNearer(Cell cell) {
    boolean inCurrent = holds(current.cells, cell.row(), cell.col());
    List<Step> steps = new ArrayList<>(Step.STRAIGHT);
    for (Step free : List.of(vertical, horizontal)) {
      if (holds(
          (inCurrent ? current : next).cells, cell.row() - free.down, cell.col() - free.right)) {
        steps.add(free.opposite());
      }
      if (holds(
          (inCurrent ? next : current).cells, cell.row() + free.down, cell.col() + free.right)) {
        steps.add(free);
      }
    }
    return steps;
  }

  private boolean holds(long[] cells, int row, int col) {
    int block = grid.index(row, col);
    return (cells[block] & ~dry[block] & (1L << OpenCells.place(row, col))) != 0;
  }
}
