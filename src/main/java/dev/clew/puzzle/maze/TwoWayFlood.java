package dev.clew.puzzle.maze;

import dev.clew.puzzle.Scene.Cell;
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
final class TwoWayFlood {
  private static final int STEPS_TRACED_AT_ONCE = 256;

  private static final int ANY_DETOURS = Integer.MAX_VALUE;

  private enum End {
    MET,
    WALLED_IN,
    OVER_MAX_MOVES,
    PAUSED
  }

  private final Blocks grid;
  private final Search search;
  private final Flood fromStart;
  private final Flood fromGoal;
  private final int manhattan;

  /** Every way with fewer has been ruled out. */
  private int detours;

  private int meeting = Flood.NOT_MET;

  TwoWayFlood(Blocks grid, Cell start, Cell goal, Search search) {
    this.grid = grid;
    this.search = search;
    Step vertical = goal.row() < start.row() ? Step.U : Step.D;
    Step horizontal = goal.col() < start.col() ? Step.L : Step.R;
    manhattan = Math.abs(goal.row() - start.row()) + Math.abs(goal.col() - start.col());
    Planes planes = new Planes(grid.open.length, search);
    fromStart = new Flood(grid, start, vertical, horizontal, planes, search);
    fromGoal = new Flood(grid, goal, vertical.opposite(), horizontal.opposite(), planes, search);
  }

  /**
   * Finds the fewest steps.
   *
   * @param stepCost no step costs less, in the units of the search's bounds; 0 proves no bound
   */
  Outcome solve(long stepCost) {
    return solveWithin(ANY_DETOURS, stepCost).orElseThrow();
  }

  /** Empty where the way takes more detours than this. A later call goes on from there. */
  Optional<Outcome> solveWithin(int mostDetours, long stepCost) {
    long settledBefore = settled();
    try {
      return switch (flood(mostDetours, stepCost)) {
        case MET -> Optional.of(Outcome.optimal(trace()));
        case WALLED_IN -> Optional.of(new Outcome.Unsolvable(whyWalledIn()));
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
    for (; meeting == Flood.NOT_MET; detours++) {
      Flood narrower = fromStart.waiting() <= fromGoal.waiting() ? fromStart : fromGoal;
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

  private void floodLevel(Flood flood, Flood other) {
    while (flood.waiting() > 0) {
      if (meets(flood, other)) {
        return;
      }
    }
    flood.beginNextLevel();
  }

  private boolean meets(Flood flood, Flood other) {
    meeting = flood.spread(other);
    return meeting != Flood.NOT_MET;
  }

  private String whyWalledIn() {
    return fromStart.waiting() == 0
        ? Region.walledIn("start", fromStart.settled())
        : Region.walledIn("goal", fromGoal.settled());
  }

  private int[] trace() {
    Cell middle = grid.cellAt(meeting / Long.SIZE, meeting % Long.SIZE);
    int there = fromStart.distanceTo(middle);
    int onward = fromGoal.distanceTo(middle);
    int[] moves = search.budget().newInts(there + onward);
    follow(fromStart.wayBackFrom(middle), there, moves, there - 1, -1);
    follow(fromGoal.wayBackFrom(middle), onward, moves, there, 1);
    return moves;
  }

  /** Writes moves outward from the middle. Toward the goal they are the flood's steps reversed. */
  private void follow(Flood.WayBack way, int count, int[] moves, int first, int direction) {
    for (int done = 0; done < count; done++) {
      int step = way.retreat();
      moves[first + done * direction] = direction < 0 ? step : Step.reverse(step);
      if (done % STEPS_TRACED_AT_ONCE == STEPS_TRACED_AT_ONCE - 1) {
        search.budget().spend(STEPS_TRACED_AT_ONCE / 2);
      }
    }
  }
}
