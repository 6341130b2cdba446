package dev.clew.puzzle.maze.flood;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.OpenCells;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fewest straight steps to any of several goals, by one {@link DetourFlood} from the start.
 *
 * <p>The flood settles cells in order of detours, not of distance, so the first goal that it finds
 * may not be the nearest. It goes on until no goal that is still dry could be nearer.
 */
public final class NearestGoalFlood {
  private final OpenCells grid;
  private final Cell start;
  private final List<Cell> goals;
  private final Search search;
  private final DetourFlood flood;

  /** The open cells, but for the goals that the flood has yet to reach. */
  private final long[] noGoal;

  private @Nullable Cell nearest;
  private int fewestSteps = Integer.MAX_VALUE;

  public NearestGoalFlood(Trip trip, Search search) {
    this.grid = trip.grid().cells;
    this.start = trip.start();
    this.goals = trip.goals().cells();
    this.search = search;
    Planes planes = new Planes(grid.open.length, search);
    Cell likeliest = Collections.min(goals, Comparator.comparingInt(this::manhattanTo));
    flood = DetourFlood.toward(likeliest, grid, start, planes, search);
    noGoal = planes.copyOf(grid.open);
    for (Cell goal : goals) {
      noGoal[grid.index(goal.row(), goal.col())] &=
          ~(1L << OpenCells.place(goal.row(), goal.col()));
    }
  }

  /** As {@link TwoWayFlood#solve}. */
  public Outcome solve(long stepCost) {
    try {
      if (!floodPastNearest(stepCost)) {
        return new Outcome.OverMaxMoves();
      }
    } finally {
      search.countExpansions(flood.settled(), 0);
    }
    if (nearest == null) {
      return flood.walledIn("start");
    }
    int[] moves = search.budget().newInts(fewestSteps);
    flood.writeWay(nearest, fewestSteps, moves, fewestSteps - 1, -1);
    return Outcome.optimal(moves);
  }

  /** False where it has ruled out every way within {@code maxMoves}. */
  private boolean floodPastNearest(long stepCost) {
    int leastManhattan = goals.stream().mapToInt(this::manhattanTo).min().orElseThrow();
    long leastGain = leastGainOfRivals();
    for (long detours = 0; flood.waiting() > 0; detours++) {
      long fewestToDryGoal = Math.max(leastManhattan, leastGain + 2 * detours);
      if (fewestToDryGoal >= fewestSteps) {
        return true;
      }
      if (search.bounds().rulesOut(fewestToDryGoal * stepCost)) {
        return false;
      }
      int before = fewestSteps;
      floodLevel();
      if (fewestSteps < before) {
        leastGain = leastGainOfRivals();
      }
    }
    return true;
  }

  /** Among the goals that would beat the nearest so far, if there were no walls. */
  private long leastGainOfRivals() {
    search.budget().spend(goals.size());
    int least = Integer.MAX_VALUE;
    for (Cell goal : goals) {
      if (manhattanTo(goal) < fewestSteps) {
        least = Math.min(least, flood.gainAt(goal));
      }
    }
    return least;
  }

  private void floodLevel() {
    while (flood.waiting() > 0) {
      int met = flood.spread(noGoal);
      if (met != DetourFlood.NOT_MET) {
        noteGoalsIn(met / Long.SIZE);
      }
    }
    flood.beginNextLevel();
  }

  private void noteGoalsIn(int block) {
    long reached = grid.open[block] & ~flood.dry[block] & ~noGoal[block];
    noGoal[block] |= reached;
    for (; reached != 0; reached &= reached - 1) {
      Cell goal = grid.cellAt(block, Long.numberOfTrailingZeros(reached));
      if (flood.distanceTo(goal) < fewestSteps) {
        fewestSteps = flood.distanceTo(goal);
        nearest = goal;
      }
    }
  }

  private int manhattanTo(Cell goal) {
    return Math.abs(goal.row() - start.row()) + Math.abs(goal.col() - start.col());
  }
}
