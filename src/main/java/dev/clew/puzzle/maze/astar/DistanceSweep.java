package dev.clew.puzzle.maze.astar;

import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.search.budget.Budget;
import java.util.Arrays;

/**
 * The distances between one cell and all others, for {@link Landmarks}. It is Dijkstra's algorithm
 * with a {@link BucketRing} for a frontier. A bucket is not sorted: a cell that is reached again
 * more cheaply is queued again, which is rare as a bucket is seldom wider than the cheapest step.
 *
 * <p>Distances must fit an int, so each step's exact cost loses its low bits, and distances stop at
 * {@link #FAR}. Both only understate, so the bounds that are made from them stay consistent.
 */
final class DistanceSweep {
  static final int FAR = 1 << 30;

  /** What the budget is charged for each cell. */
  static final int STEPS_PER_CELL = 3;

  /** The cheapest step keeps this many bits, unless the dearest would then have too many. */
  private static final int CHEAPEST_BITS = 12;

  private static final int DEAREST_BITS = 22;

  /** √2 times 2¹⁵, and below the diagonal of every {@link Metric#ordering}. */
  private static final long ROOT_TWO = 46_340;

  private static final int RING_BITS = 10;
  private static final int EXPANDED_AT_ONCE = 256;

  private final boolean diagonal;
  private final int bucketShift;
  private final Budget budget;
  private final int[] offsets = new int[Step.ALL];

  /** By cell: the rounded cost of a straight step into it, above a byte of its open neighbours. */
  private final int[] cells;

  private final BucketRing frontier;

  private int[] distances = new int[0];
  private boolean outward;

  DistanceSweep(ExactCosts costs, BitLines lines, Budget budget) {
    this.diagonal = costs.grid.diagonal;
    this.budget = budget;
    int shift = shiftFor(costs);
    bucketShift =
        Math.max(bitsOf(costs.least, costs) - 1, bitsOf(costs.cap, costs) + 1 - RING_BITS) - shift;
    Arrays.setAll(offsets, code -> lines.offset(Step.of(code)));
    frontier =
        new BucketRing(
            Math.min(RING_BITS, bitsOf(costs.cap, costs) + 2 - shift - bucketShift), budget);
    cells = budget.newInts(lines.size());
    for (int row = 0; row < costs.grid.rows(); row++) {
      describeRow(row, costs, lines, shift);
      budget.spend(costs.grid.cols() / 4);
    }
  }

  private void describeRow(int row, ExactCosts costs, BitLines lines, int shift) {
    int first = lines.cell(row, 0);
    for (int col = 0; col < costs.grid.cols(); col++) {
      long cost = Math.min(costs.at(row, col), costs.cap) * costs.metric.straight();
      cells[first + col] = ((int) (cost >>> shift) << Byte.SIZE) | lines.openAround(first + col);
    }
  }

  /** How many low bits exact costs lose. */
  static int shiftFor(ExactCosts costs) {
    return Math.max(
        0,
        Math.max(
            bitsOf(costs.least, costs) - CHEAPEST_BITS, bitsOf(costs.cap, costs) - DEAREST_BITS));
  }

  private static int bitsOf(int cost, ExactCosts costs) {
    return Long.SIZE - Long.numberOfLeadingZeros(cost * costs.metric.straight());
  }

  /** Fills in every cell's distance to the origin, or from it. */
  void measure(int origin, boolean fromOrigin, int[] into) {
    outward = fromOrigin;
    distances = into;
    Arrays.fill(distances, FAR);
    distances[origin] = 0;
    relaxAll(origin, 0);
    for (int bucket = 0, gap; (gap = frontier.gapFrom(bucket)) >= 0; ) {
      bucket += gap;
      for (int done = 0; done < frontier.size(bucket); ) {
        int end = Math.min(frontier.size(bucket), done + EXPANDED_AT_ONCE);
        expand(frontier.entries(bucket), done, end, bucket);
        budget.spend((long) (end - done) * STEPS_PER_CELL);
        done = end;
      }
      frontier.resize(bucket, 0);
    }
  }

  private void expand(int[] entries, int from, int to, int bucket) {
    for (int at = from; at < to; at++) {
      int cell = entries[at];
      int distance = distances[cell];
      if ((distance >> bucketShift) == bucket) {
        relaxAll(cell, distance);
      }
    }
  }

  private void relax(int cell, int distance, int steps) {
    for (int left = steps; left != 0; left &= left - 1) {
      int code = Integer.numberOfTrailingZeros(left);
      int next = cell + offsets[code];
      int further = distance + costOf(next, code);
      if (further < distances[next]) {
        distances[next] = further;
        frontier.add(further >> bucketShift, next);
      }
    }
  }

  private void relaxAll(int cell, int distance) {
    int legal = Step.legalAmong(cells[cell] & 0xFF, diagonal);
    if (outward) {
      relax(cell, distance, legal & improvingSteps(cell, distance));
      return;
    }
    // All straight steps into a cell cost the same, and so do all diagonal ones.
    relaxFour(cell, distance + costOf(cell, 0), legal, 0);
    if (diagonal) {
      relaxFour(cell, distance + costOf(cell, Step.STRAIGHT), legal, Step.STRAIGHT);
    }
  }

  /** A bit for each step, found without a branch. */
  private int improvingSteps(int cell, int distance) {
    int steps = 0;
    for (int code = 0; code < Step.ALL; code++) {
      int next = cell + offsets[code];
      steps |= ((distance + costOf(next, code) - distances[next]) >>> 31) << code;
    }
    return steps;
  }

  private void relaxFour(int cell, int further, int legal, int firstCode) {
    int bucket = further >> bucketShift;
    int[] entries = frontier.withRoom(bucket);
    int size = frontier.size(bucket);
    for (int turn = 0; turn < Step.STRAIGHT; turn++) {
      int code = firstCode + turn;
      int next = cell + offsets[code];
      int known = distances[next];
      // Every entry is written, and kept only if it wins: a branch could not be predicted.
      int wins = ((further - known) >>> 31) & (legal >> code);
      distances[next] = known + ((further - known) & -wins);
      entries[size] = next;
      size += wins;
    }
    frontier.resize(bucket, size);
  }

  private int costOf(int entered, int code) {
    int straight = cells[entered] >>> Byte.SIZE;
    return straight + ((int) ((straight * (ROOT_TWO - (1 << 15))) >> 15) & -(code >> 2));
  }
}
