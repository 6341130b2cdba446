package dev.clew.puzzle.maze.subgoal;

import static dev.clew.puzzle.maze.subgoal.PathTree.UNREACHED;

import dev.clew.puzzle.maze.astar.LandmarkChoice;
import dev.clew.puzzle.maze.astar.RadixHeap;
import dev.clew.search.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * {@link Landmarks} for the core of a {@link Hierarchy}. The core is small, so these tables are
 * quick to make, and can hold exact lengths.
 */
final class CoreLandmarks {
  /** A trip uses this many. More would seldom give the best bound. */
  private static final int ACTIVE = 4;

  private final Hierarchy graph;
  private final Budget budget;
  private final List<long[]> tables = new ArrayList<>();
  private final LandmarkChoice choice = new LandmarkChoice();

  // The trip's bounds. Each is the offset, plus the sign times the table's entry.
  private final long[][] active = new long[ACTIVE][];
  private final long[] signs = new long[ACTIVE];
  private final long[] offsets = new long[ACTIVE];
  private final long[] boundsAtStart = new long[ACTIVE];

  CoreLandmarks(Hierarchy graph, Budget budget) {
    this.graph = graph;
    this.budget = budget;
  }

  int size() {
    return tables.size();
  }

  long bytesEach() {
    return (long) Long.BYTES * graph.coreSize;
  }

  /** The frontier is only borrowed. */
  void add(RadixHeap frontier) {
    long[] table = budget.newLongs(graph.coreSize);
    if (tables.isEmpty()) {
      measure(busiestNode(), table, frontier);
      choice.begin(table.length, node -> table[node], UNREACHED);
    }
    measure(choice.next(), table, frontier);
    choice.note(node -> table[node]);
    tables.add(table);
  }

  /** It is unlikely to lie in some small pocket of the map. */
  private int busiestNode() {
    int busiest = 0;
    for (int node = 1; node < graph.coreSize; node++) {
      busiest = graph.degreeOf(node) > graph.degreeOf(busiest) ? node : busiest;
    }
    return busiest;
  }

  private void measure(int origin, long[] table, RadixHeap frontier) {
    Arrays.fill(table, UNREACHED);
    table[origin] = 0;
    frontier.clear();
    frontier.add(0, origin);
    while (!frontier.isEmpty()) {
      settleNearest(table, frontier);
    }
  }

  private void settleNearest(long[] table, RadixHeap frontier) {
    int node = frontier.removeLeast();
    long soFar = table[node];
    if (soFar == frontier.lastKey()) {
      budget.spend(graph.stepsToExpand(node));
      for (int at = graph.firsts[node], end = graph.firsts[node + 1]; at < end; at++) {
        int next = Edge.target(graph.edges[at]);
        long length = soFar + Edge.length(graph.edges[at]);
        if (length < table[next]) {
          table[next] = length;
          frontier.add(length, next);
        }
      }
    }
  }

  /**
   * Picks the bounds that are highest near a trip's start.
   *
   * @param toGoal the ways from the goals up to the core, of which there must be one
   */
  void aim(int nearStart, PathTree toGoal) {
    Arrays.fill(boundsAtStart, Long.MIN_VALUE);
    for (long[] table : tables) {
      long nearest = Long.MAX_VALUE;
      long furthest = Long.MIN_VALUE;
      for (int at = 0; at < toGoal.reachedCount; at++) {
        int exit = toGoal.reached[at];
        if (exit < graph.coreSize) {
          nearest = Math.min(nearest, table[exit] + toGoal.lengths[exit]);
          furthest = Math.max(furthest, table[exit] - toGoal.lengths[exit]);
        }
      }
      // The landmark lies either beyond the goal or behind the start.
      if (table[nearStart] - furthest > nearest - table[nearStart]) {
        keepIfHigh(table, 1, -furthest, nearStart);
      } else {
        keepIfHigh(table, -1, nearest, nearStart);
      }
    }
    budget.spend((long) tables.size() * toGoal.reachedCount / 8);
  }

  private void keepIfHigh(long[] table, int sign, long offset, int nearStart) {
    int lowest = 0;
    for (int at = 1; at < ACTIVE; at++) {
      lowest = boundsAtStart[at] < boundsAtStart[lowest] ? at : lowest;
    }
    long bound = offset + sign * table[nearStart];
    if (bound > boundsAtStart[lowest]) {
      boundsAtStart[lowest] = bound;
      active[lowest] = table;
      signs[lowest] = sign;
      offsets[lowest] = offset;
    }
  }

  /** The highest of a known bound on the way from this node to the goals, and the trip's own. */
  long raise(long known, int node) {
    long best = known;
    for (int at = 0, count = Math.min(ACTIVE, tables.size()); at < count; at++) {
      long excess = offsets[at] + signs[at] * active[at][node] - best;
      best += excess & ~(excess >> 63);
    }
    return best;
  }
}
