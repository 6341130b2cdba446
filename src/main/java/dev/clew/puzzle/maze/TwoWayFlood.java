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

  private final Blocks grid;
  private final Search search;
  private final Flood fromStart;
  private final Flood fromGoal;
  private int leastSteps;
  private int meeting = Flood.NOT_MET;

  TwoWayFlood(Blocks grid, Cell start, Cell goal, Search search) {
    this.grid = grid;
    this.search = search;
    Step vertical = goal.row() < start.row() ? Step.U : Step.D;
    Step horizontal = goal.col() < start.col() ? Step.L : Step.R;
    leastSteps = Math.abs(goal.row() - start.row()) + Math.abs(goal.col() - start.col());
    fromStart = new Flood(grid, start, vertical, horizontal, search);
    fromGoal = new Flood(grid, goal, vertical.opposite(), horizontal.opposite(), search);
  }

  /**
   * Finds the fewest steps.
   *
   * @param stepCost no step costs less, in the units of the search's bounds; 0 proves no bound
   */
  Outcome solve(long stepCost) {
    try {
      return floodUntilMet(stepCost).orElseGet(() -> Outcome.shortest(trace()));
    } finally {
      search.countExpansions(fromStart.settled() + fromGoal.settled(), 0);
    }
  }

  Optional<String> whyUnsolvable() {
    return floodUntilMet(0).map(outcome -> ((Outcome.Unsolvable) outcome).reason());
  }

  /** Empty once the floods have met. */
  private Optional<Outcome> floodUntilMet(long stepCost) {
    if (search.rulesOut(leastSteps * stepCost)) {
      return Optional.of(new Outcome.OverMaxMoves());
    }
    floodFirstLevels();
    while (meeting == Flood.NOT_MET) {
      Flood narrower = fromStart.waiting() <= fromGoal.waiting() ? fromStart : fromGoal;
      if (narrower.waiting() == 0) {
        return Optional.of(walledIn(narrower));
      }
      leastSteps += 2;
      if (search.rulesOut(leastSteps * stepCost)) {
        return Optional.of(new Outcome.OverMaxMoves());
      }
      floodLevel(narrower, narrower == fromStart ? fromGoal : fromStart);
    }
    return Optional.empty();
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

  private Outcome walledIn(Flood flood) {
    String end = flood == fromStart ? "start" : "goal";
    String region = flood.settled() == 1 ? "1 cell" : flood.settled() + " cells";
    return new Outcome.Unsolvable(
        "no way joins start and goal: walls close the " + end + " in a region of " + region);
  }

  private int[] trace() {
    Cell middle = grid.cellAt(meeting / Long.SIZE, meeting % Long.SIZE);
    int there = fromStart.distanceTo(middle);
    int onward = fromGoal.distanceTo(middle);
    int[] moves = search.newMoves(there + onward);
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
        search.spend(STEPS_TRACED_AT_ONCE / 2);
      }
    }
  }
}
