package dev.clew.puzzle.maze.level.route;

import static dev.clew.puzzle.maze.level.route.TourBound.NO_WAY;

import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.level.rules.LevelItems;
import dev.clew.search.budget.Budget;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A lower bound on the cost left from a node of an {@link ItemGraph}: the greatest of {@link
 * KeyPatterns}, {@link EarliestArrival} and a {@link TourBound} through the landmarks. A landmark
 * is an item that every solution takes: a coin, or a key or lock without which the level cannot be
 * finished.
 */
final class RouteHeuristic {
  // Rounds of improving the tour's bound: at the start, for each landmark, and at a later state.
  private static final int FIRST_ROUNDS = 12;
  private static final int ROUNDS = 25;

  private final ItemGraph graph;
  private final LevelItems items;
  private final long takenAtStart;
  private final Budget budget;
  private final long[][] distances;
  private final EarliestArrival arrival;
  private final TourBound tour;

  /** For each item, those that must be taken before it. */
  private final long[] prerequisites;

  private final long[] firstLegs;
  private long landmarks;
  private @Nullable KeyPatterns patterns;

  RouteHeuristic(ItemGraph graph, long taken, Budget budget) {
    this.graph = graph;
    this.items = graph.map.items;
    this.takenAtStart = taken;
    this.budget = budget;
    this.distances = new long[graph.start + 1][];
    Arrays.setAll(distances, graph::distancesFrom);
    this.arrival = new EarliestArrival(graph, distances, budget);
    this.prerequisites = new long[items.count()];
    this.firstLegs = new long[items.count()];
    findLandmarks(taken);
    long[][] between = new long[items.count()][items.count()];
    long[] lastLegs = new long[items.count()];
    for (long rest = landmarks; rest != 0; rest &= rest - 1) {
      int from = LevelItems.first(rest);
      long later = landmarksAfter(from);
      Arrays.setAll(between[from], to -> mayFollow(from, to, later) ? distances[from][to] : NO_WAY);
      lastLegs[from] = later == 0 ? distances[from][graph.goal] : NO_WAY;
    }
    this.tour = new TourBound(between, lastLegs, budget);
    tour.tighten(
        landmarks,
        firstLegs(graph.start, landmarks),
        FIRST_ROUNDS * Long.bitCount(landmarks),
        NO_WAY);
  }

  /** Names what the player cannot reach, however the keys are used. */
  Optional<String> whyUnsolvable() {
    if (arrival.run(graph.start, takenAtStart, 0) != NO_WAY) {
      return Optional.empty();
    }
    long coins = arrival.unreached() & items.coins & ~takenAtStart;
    if (coins != 0) {
      return Optional.of(
          "no moves reach the coin at "
              + Grid.describe(graph.map.cellAt(items.cellOf(LevelItems.first(coins)))));
    }
    return Optional.of("no moves reach a goal" + (items.coins == 0 ? "" : " with every coin"));
  }

  /** Spends about so many steps on a pattern database, if any key is not a landmark. */
  void strengthen(long steps) {
    if ((items.keys & ~landmarks & ~takenAtStart) != 0) {
      if (patterns == null) {
        patterns = new KeyPatterns(graph, distances, takenAtStart, budget);
      }
      patterns.grow(steps);
    }
  }

  private long lookUp(int node, long taken) {
    return patterns == null ? 0 : patterns.estimate(node, taken);
  }

  private void findLandmarks(long taken) {
    landmarks = items.coins & ~taken;
    for (long rest = (items.keys | items.locks) & ~taken; rest != 0; rest &= rest - 1) {
      long item = Long.lowestOneBit(rest);
      if (arrival.run(graph.start, taken, item) == NO_WAY) {
        landmarks |= item;
        for (long after = arrival.unreached() & ~item; after != 0; after &= after - 1) {
          prerequisites[LevelItems.first(after)] |= item;
        }
      }
    }
    for (long locks = items.locks & landmarks; locks != 0; locks &= locks - 1) {
      long keys = items.keysLike(LevelItems.first(locks));
      long toOpen = items.locksLike(LevelItems.first(locks)) & (landmarks | taken);
      landmarks |= Long.bitCount(toOpen) >= Long.bitCount(keys) ? keys & ~taken : 0;
    }
  }

  private long landmarksAfter(int item) {
    long later = 0;
    for (long rest = landmarks; rest != 0; rest &= rest - 1) {
      later |= LevelItems.has(prerequisites[LevelItems.first(rest)], item) ? rest & -rest : 0;
    }
    return later;
  }

  /** Whether one landmark can be the very next after another. */
  private boolean mayFollow(int from, int to, long afterFrom) {
    return !LevelItems.has(prerequisites[from], to) && (prerequisites[to] & afterFrom) == 0;
  }

  private long[] firstLegs(int from, long left) {
    for (long rest = left; rest != 0; rest &= rest - 1) {
      int to = LevelItems.first(rest);
      firstLegs[to] = (prerequisites[to] & left) == 0 ? distances[from][to] : NO_WAY;
    }
    return firstLegs;
  }

  /**
   * A costly estimate, or {@link TourBound#NO_WAY} at a dead end.
   *
   * @param enough no more work is spent once the estimate has reached this
   */
  long estimate(int node, long taken, long enough) {
    long bound = lookUp(node, taken);
    if (items.keys != 0 && bound < enough) {
      bound = Math.max(bound, arrival.run(node, taken, 0));
    }
    long left = landmarks & ~taken;
    return left == 0 || bound >= enough
        ? bound
        : Math.max(bound, tour.tighten(left, firstLegs(node, left), ROUNDS, enough));
  }

  /** A cheap estimate at a successor of the state whose estimate was last worked out in full. */
  long estimateAt(int successor, long takenBefore) {
    if (successor == graph.goal) {
      return 0;
    }
    long left = landmarks & ~takenBefore;
    long bound = distances[successor][graph.goal];
    if (LevelItems.has(left, successor)) {
      bound = Math.max(bound, tour.beginningAt(successor));
    } else if (left != 0) {
      bound = Math.max(bound, tour.bound(left, firstLegs(successor, left)));
    }
    return Math.max(bound, lookUp(successor, graph.takenAfter(successor, takenBefore)));
  }
}
