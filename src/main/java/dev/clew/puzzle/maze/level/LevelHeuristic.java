package dev.clew.puzzle.maze.level;

import static dev.clew.puzzle.maze.level.route.TourBound.NO_WAY;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.Goals;
import dev.clew.puzzle.maze.grid.Metric;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.level.route.TourBound;
import dev.clew.puzzle.maze.level.rules.CellQueue;
import dev.clew.puzzle.maze.level.rules.LevelItems;
import dev.clew.puzzle.maze.level.rules.LevelMap;
import dev.clew.puzzle.maze.level.rules.Quest;
import dev.clew.search.StateSpace;
import dev.clew.search.budget.Budget;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * A lower bound from any cell: a tour through the coins that are left and on to a goal, as if each
 * gate were open or shut as suits the player. It needs a table of distances for the goals and for
 * each coin. Where no more tables fit, it measures as if there were no walls.
 */
final class LevelHeuristic {
  private static final int MAX_TABLE_CELLS = 1 << 22;
  private static final int UNREACHED = Integer.MAX_VALUE;
  private static final int ROUNDS = 100;

  private final LevelMap map;
  private final Budget budget;
  private final IntToLongFunction toGoal;
  private final IntToLongFunction[] toCoin;
  private final TourBound tour;
  private final long[] firstLegs;
  private int tablesLeft;

  LevelHeuristic(Quest quest, boolean withTables, Budget budget) {
    this.map = quest.map();
    this.budget = budget;
    this.tablesLeft = withTables ? MAX_TABLE_CELLS / map.size() : 0;
    int items = map.items.count();
    long coins = map.items.coins & ~quest.taken();
    this.toGoal = quest.goals().length == 0 ? cell -> 0 : distanceTo(quest.goals());
    this.toCoin = new IntToLongFunction[items];
    Arrays.setAll(
        toCoin,
        item -> LevelItems.has(coins, item) ? distanceTo(map.items.cellOf(item)) : cell -> 0);
    this.firstLegs = new long[items];
    long[][] between = new long[items][];
    long[] lastLegs = new long[items];
    Arrays.setAll(between, item -> legsFrom(map.items.cellOf(item), coins).clone());
    Arrays.setAll(lastLegs, item -> toGoal.applyAsLong(map.items.cellOf(item)));
    this.tour = new TourBound(between, lastLegs, budget);
    tour.tighten(coins, legsFrom(quest.start(), coins), ROUNDS, NO_WAY);
  }

  long estimate(int cell, long taken) {
    long left = map.items.coins & ~taken;
    long bound = toGoal.applyAsLong(cell);
    if (left != 0) {
      budget.spend(Long.bitCount(left) / 2);
      bound = Math.max(bound, tour.bound(left, legsFrom(cell, left)));
    }
    return bound == NO_WAY ? StateSpace.DEAD_END : bound;
  }

  private long[] legsFrom(int cell, long toCoins) {
    for (long rest = toCoins; rest != 0; rest &= rest - 1) {
      firstLegs[LevelItems.first(rest)] = toCoin[LevelItems.first(rest)].applyAsLong(cell);
    }
    return firstLegs;
  }

  /** From a cell to a lower bound on reaching the nearest of these. */
  private IntToLongFunction distanceTo(int... ends) {
    if (tablesLeft-- > 0) {
      int[] table = tableOf(ends);
      return cell -> table[cell] == UNREACHED ? NO_WAY : table[cell];
    }
    if (map.hasIce || map.hasPortals()) {
      return cell -> 0;
    }
    Goals nearest = new Goals(Arrays.stream(ends).mapToObj(map::cellAt).toList());
    return cell -> {
      Cell from = map.cellAt(cell);
      return nearest.distanceFrom(from.row(), from.col(), Metric.STRAIGHT_ONLY)
          * map.grid.costs.leastCost();
    };
  }

  /** Dijkstra's algorithm, backwards. A cell waits under the cost from just before entering it. */
  private int[] tableOf(int[] ends) {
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

  /** Whether a move in this direction could end here, with each gate open or shut as suits it. */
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
