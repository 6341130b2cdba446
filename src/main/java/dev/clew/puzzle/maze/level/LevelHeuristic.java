package dev.clew.puzzle.maze.level;

import static dev.clew.puzzle.maze.level.route.TourBound.NO_WAY;

import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.level.route.TourBound;
import dev.clew.puzzle.maze.level.rules.CellQueue;
import dev.clew.puzzle.maze.level.rules.LevelItems;
import dev.clew.puzzle.maze.level.rules.LevelMap;
import dev.clew.puzzle.maze.level.rules.Quest;
import dev.clew.search.StateSpace;
import dev.clew.search.budget.Budget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A lower bound from any cell: a tour through the coins that are left and on to a goal, as if each
 * gate were open or shut as suits the player. It needs a table of distances for the goals and for
 * each coin. On a large map it leaves out the coins, and then the goals, whose tables do not fit.
 */
final class LevelHeuristic {
  private static final int MAX_TABLE_CELLS = 1 << 22;
  private static final int UNREACHED = Integer.MAX_VALUE;
  private static final int ROUNDS = 100;

  private final LevelMap map;
  private final Budget budget;
  private final int @Nullable [] toGoal;
  private final int[][] toCoin;
  private final TourBound tour;
  private final long[] firstLegs;
  private long coins;

  LevelHeuristic(Quest quest, Budget budget) {
    this.map = quest.map();
    this.budget = budget;
    int items = map.items.count();
    int tables = MAX_TABLE_CELLS / map.size();
    this.toGoal = quest.goals().length > 0 && tables-- > 0 ? distancesTo(quest.goals()) : null;
    this.toCoin = new int[items][];
    for (long rest = map.items.coins & ~quest.taken();
        rest != 0 && tables-- > 0;
        rest &= rest - 1) {
      toCoin[LevelItems.first(rest)] = distancesTo(map.items.cellOf(LevelItems.first(rest)));
      coins |= Long.lowestOneBit(rest);
    }
    this.firstLegs = new long[items];
    long[][] between = new long[items][];
    long[] lastLegs = new long[items];
    Arrays.setAll(between, item -> legsFrom(map.items.cellOf(item), coins).clone());
    Arrays.setAll(lastLegs, item -> goalDistance(map.items.cellOf(item)));
    this.tour = new TourBound(between, lastLegs, budget);
    tour.tighten(coins, legsFrom(quest.start(), coins), ROUNDS, NO_WAY);
  }

  long estimate(int cell, long taken) {
    long left = coins & ~taken;
    long bound = goalDistance(cell);
    if (left != 0) {
      bound = Math.max(bound, tour.bound(left, legsFrom(cell, left)));
    }
    return bound == NO_WAY ? StateSpace.DEAD_END : bound;
  }

  private long goalDistance(int cell) {
    return toGoal == null ? 0 : widened(toGoal[cell]);
  }

  private long[] legsFrom(int cell, long toCoins) {
    for (long rest = toCoins; rest != 0; rest &= rest - 1) {
      firstLegs[LevelItems.first(rest)] = widened(toCoin[LevelItems.first(rest)][cell]);
    }
    return firstLegs;
  }

  private static long widened(int distance) {
    return distance == UNREACHED ? NO_WAY : distance;
  }

  /** Dijkstra's algorithm, backwards. A cell waits under the cost from just before entering it. */
  private int[] distancesTo(int... ends) {
    int[] distances = budget.newInts(map.size());
    Arrays.fill(distances, UNREACHED);
    CellQueue frontier = new CellQueue(map, budget);
    for (int end : ends) {
      reach(end, 0, distances, frontier);
    }
    while (!frontier.isEmpty()) {
      int entered = map.throughPortal(frontier.remove());
      budget.spend(3L * map.stepsPerMove);
      for (int step = 0; step < Step.STRAIGHT; step++) {
        int from = entered;
        for (boolean more = mayEndOn(entered, step); more; more = map.isIce(from)) {
          from -= map.offset(step);
          reach(from, frontier.distance(), distances, frontier);
        }
      }
    }
    return distances;
  }

  private boolean mayEndOn(int cell, int step) {
    int beyond = cell + map.offset(step);
    return map.isIce(cell)
        ? map.isGate(beyond) || !map.admits(beyond, step, 0)
        : map.admits(cell, step, map.items.keys);
  }

  /** A wall gets a distance too, since a door that has no key may be the start. */
  private void reach(int cell, long distance, int[] distances, CellQueue frontier) {
    if (distances[cell] == UNREACHED) {
      distances[cell] = (int) Math.min(distance, UNREACHED - 1);
      if (!map.isWall(cell)) {
        frontier.add(cell, distance + map.costAt(cell));
      }
    }
  }
}
