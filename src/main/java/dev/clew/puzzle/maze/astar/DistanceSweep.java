package dev.clew.puzzle.maze.astar;

import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.search.budget.Budget;
import java.util.Arrays;

/**
 * The distances from one cell to all others, for {@link Landmarks}. It is Dijkstra's algorithm with
 * a ring of buckets for a frontier. A bucket is not sorted: a cell that is reached again more
 * cheaply is queued again, which is rare as a bucket is seldom wider than the cheapest step.
 *
 * <p>Distances must fit an int, so each step's exact cost loses its low bits, and distances stop at
 * {@link #FAR}. Both only understate, so the bounds that are made from them stay consistent.
 */
final class DistanceSweep {
  static final int FAR = 1 << 30;

  /** The cheapest step keeps this many bits, unless the dearest would then have too many. */
  private static final int CHEAPEST_BITS = 12;

  private static final int DEAREST_BITS = 22;

  /** √2 times 2¹⁵, and below the diagonal of every {@link Metric#ordering}. */
  private static final long ROOT_TWO = 46_340;

  private static final int RING_BITS = 10;
  private static final int EXPANDED_AT_ONCE = 256;

  private final boolean uniform;
  private final boolean diagonal;
  private final int pitch;
  private final int bucketShift;
  private final Budget budget;
  private final int[] offsets = new int[Step.ALL];

  /** By cell: the rounded cost of a straight step into it, above a byte of its open neighbours. */
  private final int[] cells;

  /** Each entry is a cell, above the three bits of the step that entered it. */
  private final int[][] buckets = new int[1 << RING_BITS][];

  private final int[] sizes = new int[buckets.length];
  private int queued;

  private int[] distances = new int[0];

  DistanceSweep(ExactCosts costs, BitLines lines, Budget budget) {
    this.uniform = costs.grid.isUniform();
    this.diagonal = costs.grid.diagonal;
    this.pitch = lines.pitch;
    this.budget = budget;
    int shift = shiftFor(costs);
    bucketShift =
        Math.max(bitsOf(costs.least, costs) - 1, bitsOf(costs.cap, costs) + 1 - RING_BITS) - shift;
    Arrays.setAll(offsets, code -> lines.offset(Step.of(code)));
    Arrays.fill(buckets, new int[0]);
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

  /** What the budget is charged for each cell. */
  static int stepsPerCell(boolean uniform) {
    return uniform ? 3 : 4;
  }

  /** Fills in every cell's distance from the origin. */
  void measure(int origin, int[] into) {
    distances = into;
    Arrays.fill(distances, FAR);
    distances[origin] = 0;
    relax(origin, 0, Step.legalAmong(cells[origin] & 0xFF, diagonal));
    for (int bucket = 0; queued > 0; bucket++) {
      int slot = bucket & (buckets.length - 1);
      for (int done = 0; done < sizes[slot]; ) {
        int end = Math.min(sizes[slot], done + EXPANDED_AT_ONCE);
        expand(buckets[slot], done, end, bucket);
        budget.spend((long) (end - done) * stepsPerCell(uniform));
        done = end;
      }
      queued -= sizes[slot];
      sizes[slot] = 0;
    }
  }

  private void expand(int[] entries, int from, int to, int bucket) {
    for (int at = from; at < to; at++) {
      int cell = entries[at] >>> 3;
      int distance = distances[cell];
      if (distance >> bucketShift == bucket) {
        int open = cells[cell] & 0xFF;
        int steps =
            uniform
                ? CanonicalSteps.after(entries[at] & 7, open, diagonal)
                : Step.legalAmong(open, diagonal) & improvingSteps(cell, distance);
        relax(cell, distance, steps);
      }
    }
  }

  /** A bit for each step. It has no branch on a neighbour, because none could be predicted. */
  private int improvingSteps(int cell, int distance) {
    int steps =
        improves(cell, distance, -pitch, 0)
            | improves(cell, distance, pitch, 1)
            | improves(cell, distance, -1, 2)
            | improves(cell, distance, 1, 3);
    if (diagonal) {
      steps |=
          improves(cell, distance, -pitch - 1, 4)
              | improves(cell, distance, -pitch + 1, 5)
              | improves(cell, distance, pitch - 1, 6)
              | improves(cell, distance, pitch + 1, 7);
    }
    return steps;
  }

  private int improves(int cell, int distance, int offset, int code) {
    return ((distance + costOf(cell + offset, code) - distances[cell + offset]) >>> 31) << code;
  }

  private int costOf(int entered, int code) {
    int straight = cells[entered] >>> Byte.SIZE;
    return straight + ((int) ((straight * (ROOT_TWO - (1 << 15))) >> 15) & -(code / Step.STRAIGHT));
  }

  private void relax(int cell, int distance, int steps) {
    for (int left = steps; left != 0; left &= left - 1) {
      int code = Integer.numberOfTrailingZeros(left);
      int next = cell + offsets[code];
      int further = distance + costOf(next, code);
      if (further < distances[next]) {
        distances[next] = further;
        int slot = (further >> bucketShift) & (buckets.length - 1);
        if (sizes[slot] == buckets[slot].length) {
          buckets[slot] = Growth.doubled(buckets[slot], budget);
        }
        buckets[slot][sizes[slot]++] = (next << 3) | code;
        queued++;
      }
    }
  }
}
