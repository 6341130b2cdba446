package dev.clew.puzzle.maze.astar;

import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Goals;
import dev.clew.puzzle.maze.grid.Metric;
import dev.clew.puzzle.maze.grid.Trip;
import java.util.List;

/**
 * A consistent heuristic for one trip, in {@link ExactCosts}: the distance were there no walls, or
 * what the best two landmarks of each kind prove if that is more. Further landmarks would seldom
 * give the best bound, and each costs a cache miss.
 */
public final class GridHeuristic {
  private static final Landmarks.Bound NONE = new Landmarks.Bound(new int[0], 0, 0);

  private final Goals goals;
  private final Metric metric;
  private final long leastCost;
  private final BitLines lines;
  private final int shift;
  private final boolean hasLandmarks;
  private final boolean manhattan;
  private final Landmarks.Bound first;
  private final Landmarks.Bound second;
  private final Landmarks.Bound third;
  private final Landmarks.Bound fourth;

  public GridHeuristic(Trip trip, ExactCosts costs, Landmarks landmarks) {
    goals = trip.goals();
    metric = costs.metric;
    leastCost = costs.least;
    lines = landmarks.lines;
    shift = landmarks.shift;
    hasLandmarks = landmarks.size() > 0;
    manhattan = !hasLandmarks && goals.isSingle() && !trip.grid().diagonal;
    List<Landmarks.Bound> beyond = hasLandmarks ? landmarks.boundsFor(trip, false) : List.of(NONE);
    List<Landmarks.Bound> behind = landmarks.size() > 1 ? landmarks.boundsFor(trip, true) : beyond;
    first = beyond.get(0);
    second = beyond.get(1 % beyond.size());
    third = behind.get(0);
    fourth = behind.get(1 % behind.size());
  }

  /** Whether every straight step changes it by the same amount, one way or the other. */
  public boolean isManhattan() {
    return manhattan;
  }

  /** It may overflow, as keys do. */
  public long at(int row, int col) {
    long distance = goals.distanceFrom(row, col, metric);
    return hasLandmarks ? withLandmarks(lines.cell(row, col), distance) : leastCost * distance;
  }

  /** It compares the two in the landmarks' units, with the bits that overflowed put back. */
  private long withLandmarks(int cell, long distance) {
    long best =
        Math.max(
            Math.max(first.at(cell), second.at(cell)), Math.max(third.at(cell), fourth.at(cell)));
    long direct = leastCost * distance;
    long directShifted = (Math.multiplyHigh(leastCost, distance) << -shift) | (direct >>> shift);
    long landmarksWin = (directShifted - best) >> 63;
    return direct ^ ((direct ^ (best << shift)) & landmarksWin);
  }
}
