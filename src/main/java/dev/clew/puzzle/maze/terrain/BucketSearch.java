package dev.clew.puzzle.maze.terrain;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.astar.BucketRing;
import dev.clew.puzzle.maze.astar.CornerPath;
import dev.clew.puzzle.maze.astar.ExactCosts;
import dev.clew.puzzle.maze.astar.Landmarks;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Goals;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A* with landmarks, for many trips over terrain whose costs are small. It spends ten bytes a cell,
 * and two for each landmark, to sort nothing and to clear nothing between trips.
 *
 * <p>Its frontier is a {@link BucketRing}. A bucket may hold unequal keys, so a cell that is
 * reached again more cheaply is expanded again. Costs are exact, and the search ends only when no
 * bucket that is left could hold a cheaper way.
 */
final class BucketSearch {
  /** With diagonal steps, every way's exact cost fits a label up to this cost of all cells. */
  private static final long GREATEST_TOTAL_COST = 1L << 27;

  /** The cheapest step spans at least 2 to this power of buckets, unless their width is 1. */
  private static final int FINENESS = 3;

  /** Cells expanded together wait for memory together. More would follow too many equal ways. */
  private static final int BATCH = 8;

  private static final int STEPS_PER_CELL = 3;
  private static final int COST_SHIFT = 4;
  private static final int LOW_BITS = (1 << COST_SHIFT) - 1;
  private static final int PENDING = Step.ALL;
  private static final long FIRST_ZERO = 1L << 58;

  private final ExactCosts costs;
  private final Budget budget;
  private final TiledCells cells;
  private final CompactLandmarks landmarks;
  private final int bucketShift;
  private final BucketRing frontier;

  /**
   * By cell, the best way to it so far.
   *
   * <pre>
   * | zero + its cost: 60 bits | yet to be expanded: 1 | the step that entered it: 3 |
   * </pre>
   */
  private final long[] labels;

  /** No way costs this much. */
  private final long span;

  /** It falls by {@link #span} for each trip, so that older labels lose without being cleared. */
  private long zero;

  private final BitSet isGoal;
  private int nearestGoal;

  /** The cells whose labels the last batch improved. */
  private final int[] improved = new int[BATCH * Step.ALL + 1];

  /**
   * A search that has no landmarks yet.
   *
   * @param tableShift how many low bits of exact costs the landmarks' tables lack
   */
  BucketSearch(ExactCosts costs, BitLines lines, int tableShift, Budget budget) {
    this.costs = costs;
    this.budget = budget;
    Grid grid = costs.grid;
    cells = new TiledCells(grid, lines, budget);
    landmarks = new CompactLandmarks(cells, grid.diagonal, tableShift);
    long dearest = grid.costs.greatestCost() * costs.metric.diagonal();
    span = (grid.size() + 1) * dearest;
    bucketShift = Math.max(0, log2(grid.costs.leastCost() * costs.metric.straight()) - FINENESS);
    // But for rounding, a step raises a key by no more than its cost and that of the step back.
    frontier = new BucketRing(log2(((2 * dearest) >> bucketShift) + 1) + 1, budget);
    labels = budget.newLongs(cells.size());
    budget.reserve(cells.size() / Byte.SIZE);
    isGoal = new BitSet(cells.size());
  }

  private static int log2(long value) {
    return Long.SIZE - 1 - Long.numberOfLeadingZeros(value);
  }

  static boolean suits(Grid grid) {
    int greatest = grid.costs.greatestCost();
    return !grid.isUniform()
        && greatest <= TiledCells.GREATEST_COST
        && (!grid.diagonal || grid.size() * greatest <= GREATEST_TOTAL_COST);
  }

  /** Reserves memory for this many landmarks, and returns what takes in their full tables. */
  Landmarks.Copier roomForTables(int count) {
    budget.reserve((long) count * cells.size() * Character.BYTES);
    return landmarks::add;
  }

  /** The cheapest way, for a trip that is known to have one. */
  CornerPath solve(Trip trip, Search search) {
    if (zero < span) {
      Arrays.fill(labels, FIRST_ZERO << COST_SHIFT);
      zero = FIRST_ZERO;
    }
    zero -= span;
    int start = cells.numberOf(trip.start());
    int[] goals = new int[trip.goals().cells().size()];
    Arrays.setAll(goals, at -> cells.numberOf(trip.goals().cells().get(at)));
    CompactLandmarks.Heuristic heuristic = landmarks.heuristicFor(start, goals);
    isGoal.clear();
    for (int goal : goals) {
      isGoal.set(goal);
    }
    budget.spend(8L * goals.length);
    nearestGoal = isGoal.get(start) ? start : goals[0];
    labels[start] = (zero << COST_SHIFT) | PENDING;
    long bucket = estimate(start, trip.goals(), heuristic) >> bucketShift;
    frontier.clear();
    frontier.add((int) bucket, start);
    try {
      for (int gap; (gap = frontier.gapFrom((int) bucket)) >= 0; ) {
        bucket += gap;
        if ((bucket << bucketShift) >= costTo(nearestGoal)) {
          break;
        }
        queue(expandBatch((int) bucket, search), bucket, trip.goals(), heuristic);
      }
    } finally {
      long least = Math.min(bucket << bucketShift, costTo(nearestGoal));
      trip.proveAtLeast((double) least / costs.metric.straight(), search);
    }
    return trace(start);
  }

  /** At least {@link #span} for a cell that this trip has not reached. */
  private long costTo(int cell) {
    return (labels[cell] >> COST_SHIFT) - zero;
  }

  /** Expands a bucket's newest cells, and returns how many it put in {@link #improved}. */
  private int expandBatch(int bucket, Search search) {
    int[] entries = frontier.entries(bucket);
    int size = frontier.size(bucket);
    int from = Math.max(0, size - BATCH);
    frontier.resize(bucket, from);
    int count = 0;
    int expanded = 0;
    for (int at = from; at < size; at++) {
      int cell = entries[at];
      if ((labels[cell] & PENDING) != 0) {
        labels[cell] ^= PENDING;
        expanded++;
        count = offerFour(cell, costs.metric.straight() << COST_SHIFT, 0, count);
        if (costs.grid.diagonal) {
          count = offerFour(cell, costs.metric.diagonal() << COST_SHIFT, Step.STRAIGHT, count);
        }
      }
    }
    search.countExpansions(expanded, (long) (size - from) * STEPS_PER_CELL);
    return count;
  }

  /** Offers the straight steps, or the diagonal ones. A branch on each could not be predicted. */
  private int offerFour(int cell, long length, int firstCode, int before) {
    long soFar = labels[cell] | LOW_BITS;
    int legal = cells.stepsFrom(cell);
    int count = before;
    for (int turn = 0; turn < Step.STRAIGHT; turn++) {
      int code = firstCode + turn;
      int next = cells.after(cell, code);
      long known = labels[next];
      // With its low bits all set, a way that is only as cheap does not win.
      long change = soFar + cells.costOf(next) * length - known;
      int wins = (int) (change >>> 63) & (legal >> code);
      labels[next] = known + ((change - LOW_BITS + PENDING + code) & -wins);
      improved[count] = next;
      count += wins;
    }
    return count;
  }

  private void queue(int count, long bucket, Goals goals, CompactLandmarks.Heuristic heuristic) {
    for (int at = 0; at < count; at++) {
      int cell = improved[at];
      if (isGoal.get(cell) && labels[cell] < labels[nearestGoal]) {
        nearestGoal = cell;
      }
      int rise =
          (int) (((costTo(cell) + estimate(cell, goals, heuristic)) >> bucketShift) - bucket);
      // A rounded heuristic can put a key outside the ring. Expanding a cell early does no harm.
      frontier.add((int) bucket + Math.max(0, Math.min(rise, frontier.length() - 1)), cell);
    }
  }

  /**
   * The landmarks' bound, or the distance were there no walls if that is more. With straight steps
   * it seldom is, and working it out costs more than it saves.
   */
  private long estimate(int cell, Goals goals, CompactLandmarks.Heuristic heuristic) {
    if (!costs.grid.diagonal) {
      return heuristic.at(cell);
    }
    long direct =
        costs.grid.costs.leastCost()
            * goals.distanceFrom(cells.rowOf(cell), cells.colOf(cell), costs.metric);
    long excess = heuristic.at(cell) - direct;
    return direct + (excess & ~(excess >> 63));
  }

  private CornerPath trace(int start) {
    CornerPath.Backward way =
        new CornerPath.Backward(
            new Cell(cells.rowOf(nearestGoal), cells.colOf(nearestGoal)), budget);
    for (int cell = nearestGoal; cell != start; ) {
      Step back = Step.of((int) labels[cell] & (Step.ALL - 1)).opposite();
      way.comesFrom(way.row() + back.down, way.col() + back.right);
      cell = cells.after(cell, back.code);
    }
    return way.finish();
  }
}
