package dev.clew.puzzle.maze.flood;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import java.util.Optional;

/**
 * The fewest straight steps through a maze, by bit-parallel floods from both ends.
 *
 * <p>Of the four directions, two lead from the start toward the goal. A step in one of the other
 * two is a detour, and has to be made up for, so a path's length is the Manhattan distance plus
 * twice its detours (Hadlock's observation). The floods settle cells in order of detours. If one
 * has finished level <i>a</i> and the other level <i>b</i> with no cell in common, every path has
 * more than <i>a</i> + <i>b</i> detours; so the first common cell lies on a shortest path.
 *
 * <p>Time is at worst proportional to the cells, and memory is under one byte a cell.
 */
public final class TwoWayFlood {
  private static final int ANY_DETOURS = Integer.MAX_VALUE;

  private enum End {
    MET,
    WALLED_IN,
    OVER_MAX_MOVES,
    PAUSED
  }

  private final OpenCells grid;
  private final Search search;
  private final DetourFlood fromStart;
  private final DetourFlood fromGoal;
  private final int manhattan;

  /** Every way with fewer has been ruled out. */
  private int detours;

  private int meeting = DetourFlood.NOT_MET;

  public TwoWayFlood(Trip trip, Search search) {
    this.grid = trip.grid().cells;
    this.search = search;
    Cell start = trip.start();
    Cell goal = trip.goals().first();
    manhattan = Math.abs(goal.row() - start.row()) + Math.abs(goal.col() - start.col());
    Planes planes = new Planes(grid.open.length, search);
    fromStart = DetourFlood.toward(goal, grid, start, planes, search);
    fromGoal = fromStart.oncoming(goal, planes);
  }

  /**
   * Finds the fewest steps.
   *
   * @param stepCost no step costs less, in the units of the search's bounds; 0 proves no bound
   */
  public Outcome solve(long stepCost) {
    return solveWithin(ANY_DETOURS, stepCost).orElseThrow();
  }

  /** Empty where the way takes more detours than this. A later call goes on from there. */
  public Optional<Outcome> solveWithin(int mostDetours, long stepCost) {
    long settledBefore = settled();
    try {
      return switch (flood(mostDetours, stepCost)) {
        case MET -> Optional.of(Outcome.optimal(trace()));
        case WALLED_IN ->
            Optional.of(
                fromStart.waiting() == 0 ? fromStart.walledIn("start") : fromGoal.walledIn("goal"));
        case OVER_MAX_MOVES -> Optional.of(new Outcome.OverMaxMoves());
        case PAUSED -> Optional.empty();
      };
    } finally {
      search.countExpansions(settled() - settledBefore, 0);
    }
  }

  private long settled() {
    return fromStart.settled() + fromGoal.settled();
  }

  private End flood(int mostDetours, long stepCost) {
    for (; meeting == DetourFlood.NOT_MET; detours++) {
      DetourFlood narrower = fromStart.waiting() <= fromGoal.waiting() ? fromStart : fromGoal;
      if (narrower.waiting() == 0) {
        return End.WALLED_IN;
      }
      if (search.bounds().rulesOut((manhattan + 2L * detours) * stepCost)) {
        return End.OVER_MAX_MOVES;
      }
      if (detours > mostDetours) {
        return End.PAUSED;
      }
      if (detours == 0) {
        floodFirstLevels();
      } else {
        floodLevel(narrower, narrower == fromStart ? fromGoal : fromStart);
      }
    }
    return End.MET;
  }

  /** In turns, because in open country the floods then meet halfway, having covered the least. */
  private void floodFirstLevels() {
    while (fromStart.waiting() + fromGoal.waiting() > 0) {
      if (meets(fromStart, fromGoal) || meets(fromGoal, fromStart)) {
        return;
      }
    }
    fromStart.beginNextLevel();
    fromGoal.beginNextLevel();
  }

  private void floodLevel(DetourFlood flood, DetourFlood other) {
    while (flood.waiting() > 0) {
      if (meets(flood, other)) {
        return;
      }
    }
    flood.beginNextLevel();
  }

  private boolean meets(DetourFlood flood, DetourFlood other) {
    meeting = flood.spread(other.dry);
    return meeting != DetourFlood.NOT_MET;
  }

  private int[] trace() {
    Cell middle = grid.cellAt(meeting / Long.SIZE, meeting % Long.SIZE);
    int there = fromStart.distanceTo(middle);
    int onward = fromGoal.distanceTo(middle);
    int[] moves = search.budget().newInts(there + onward);
    fromStart.writeWay(middle, there, moves, there - 1, -1);
    fromGoal.writeWay(middle, onward, moves, there, 1);
    return moves;
  }
}
