package dev.clew.puzzle.maze.jump;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.astar.CornerPath;
import dev.clew.puzzle.maze.astar.ExactCosts;
import dev.clew.puzzle.maze.astar.Growth;
import dev.clew.puzzle.maze.astar.RadixHeap;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shortest way over cells of one cost: A* over a {@link JumpGraph}, which is Harabor and
 * Grastien's jump point search. One instance serves any number of trips on its map, one at a time.
 */
public final class JumpSearch {
  /** Every point is tested against every goal. */
  public static final int MOST_GOALS = 64;

  /** What the budget is charged for expanding a point, apart from scanning its jumps. */
  public static final int STEPS_PER_POINT = 10;

  private static final long UNREACHED = Long.MAX_VALUE;
  private static final int HEADING = (1 << JumpGraph.HEADING_BITS) - 1;
  private static final int EXPANDED = Integer.MIN_VALUE;

  private final ExactCosts costs;
  private final Budget budget;
  private final JumpGraph graph;
  private final JumpPoints points;
  private final RadixHeap frontier;

  /** By point: the length of the best way so far. */
  private long[] lengths = new long[16];

  /** By point: the {@link #EXPANDED} flag, the point before it, and the step that entered it. */
  private int[] arrivals = new int[16];

  /** The points whose lengths the next trip must reset. */
  private int[] reached = new int[64];

  private int reachedEnd;

  public JumpSearch(ExactCosts costs, BitLines rows, Budget budget) {
    this.costs = costs;
    this.budget = budget;
    graph = new JumpGraph(costs.grid, rows, budget);
    points = graph.points;
    frontier = new RadixHeap(budget);
    Arrays.fill(lengths, UNREACHED);
  }

  /** Begins a trip, and abandons the one before. */
  public TripSearch begin(Trip trip, Search search) {
    forgetLengths();
    frontier.clear();
    return new TripSearch(trip, search);
  }

  /** One trip's search, which can pause. */
  public final class TripSearch {
    private final Trip trip;
    private final Search search;
    private final LastJump[] lastJumps;
    private final long startEstimate;

    // The best whole way so far: its length, its last point and its goal.
    private long bestLength = UNREACHED;
    private int lastPoint;
    private Cell goal;

    private TripSearch(Trip trip, Search search) {
      this.trip = trip;
      this.search = search;
      List<Cell> goals = trip.goals().cells();
      goal = goals.get(0);
      lastJumps = new LastJump[goals.size()];
      for (int at = 0; at < lastJumps.length; at++) {
        lastJumps[at] =
            new LastJump(goals.get(at), graph.rows, graph.columns, costs.grid.diagonal, budget);
      }
      Cell start = trip.start();
      startEstimate = trip.goals().distanceFrom(start.row(), start.col(), costs.metric);
      points.startAt(start.row(), start.col());
      lengths[JumpPoints.START] = 0;
      if (!finishesAt(JumpPoints.START, start.row(), start.col())) {
        relax(JumpPoints.START, graph.jumpsFromStart());
      }
    }

    /** The shortest way. Null where it was not found within these steps, or there is none. */
    public @Nullable CornerPath within(long steps) {
      long began = budget.stepsUsed();
      try {
        while (!isOver()) {
          if (budget.stepsUsed() - began > steps) {
            return null;
          }
          expandLeast();
        }
        return bestLength == UNREACHED ? null : trace();
      } finally {
        costs.proveRise(
            (double) Math.min(frontier.lastKey(), bestLength - startEstimate), trip, search);
      }
    }

    private boolean isOver() {
      return frontier.isEmpty() || startEstimate + frontier.lastKey() >= bestLength;
    }

    private void expandLeast() {
      int point = frontier.removeLeast();
      int arrival = arrivals[point];
      if (arrival >= 0) {
        arrivals[point] = arrival | EXPANDED;
        search.countExpansions(1, STEPS_PER_POINT + lastJumps.length / 4);
        if (!finishesAt(point, points.rowOf(point), points.colOf(point))) {
          relax(point, graph.jumpsAfter((point << JumpGraph.HEADING_BITS) | (arrival & HEADING)));
        }
      }
    }

    /** Notes any last jump from this point, and tells whether nothing can beat the best way. */
    private boolean finishesAt(int point, int row, int col) {
      for (LastJump last : lastJumps) {
        if (last.leadsFrom(row, col)) {
          long length =
              lengths[point] + costs.metric.across(last.goal.row() - row, last.goal.col() - col);
          if (length < bestLength) {
            bestLength = length;
            lastPoint = point;
            goal = last.goal;
          }
        }
      }
      return startEstimate + frontier.lastKey() >= bestLength;
    }

    private void relax(int point, int firstJump) {
      makeRoomForPoints();
      long soFar = lengths[point];
      int fromRow = points.rowOf(point);
      int fromCol = points.colOf(point);
      int at = firstJump;
      for (int jump; (jump = graph.jumpAt(at)) != JumpGraph.END; at++) {
        int next = jump >> JumpGraph.HEADING_BITS;
        int row = points.rowOf(next);
        int col = points.colOf(next);
        long length = soFar + costs.metric.across(row - fromRow, col - fromCol);
        if (length < lengths[next]) {
          noteReached(next);
          lengths[next] = length;
          arrivals[next] = (point << JumpGraph.HEADING_BITS) | (jump & HEADING);
          long estimate = trip.goals().distanceFrom(row, col, costs.metric);
          frontier.add(length + estimate - startEstimate, next);
        }
      }
      budget.spend((at - firstJump) >> 2);
    }

    private CornerPath trace() {
      CornerPath.Backward way = new CornerPath.Backward(goal, budget);
      for (int point = lastPoint;
          ;
          point = (arrivals[point] & ~EXPANDED) >> JumpGraph.HEADING_BITS) {
        way.jumpsFrom(points.rowOf(point), points.colOf(point), costs.grid.diagonal);
        if (point == JumpPoints.START) {
          return way.finish();
        }
      }
    }
  }

  private void forgetLengths() {
    while (reachedEnd > 0) {
      lengths[reached[--reachedEnd]] = UNREACHED;
    }
  }

  private void makeRoomForPoints() {
    while (lengths.length < points.capacity()) {
      lengths = Growth.doubled(lengths, budget);
      arrivals = Growth.doubled(arrivals, budget);
      Arrays.fill(lengths, lengths.length / 2, lengths.length, UNREACHED);
    }
  }

  private void noteReached(int point) {
    if (reachedEnd == reached.length) {
      reached = Growth.doubled(reached, budget);
    }
    reached[reachedEnd++] = point;
  }
}
