package dev.clew.puzzle.maze.level.route;

import static dev.clew.puzzle.maze.level.route.TourBound.NO_WAY;

import dev.clew.puzzle.maze.level.route.Waypoints.Node;
import dev.clew.puzzle.maze.level.rules.LevelItems;
import dev.clew.puzzle.maze.level.rules.LevelMap;
import dev.clew.search.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A pattern database: the exact cost to the goal in an easier level, where only the doors of a few
 * keys are ever shut. It helps where no key is a landmark, because there is a way round each door.
 *
 * <p>It grows a key at a time. It follows the easier level's best solution, and takes the key which
 * that would have had to go farthest to fetch.
 */
final class KeyPatterns {
  private static final int MAX_ENTRIES = 1 << 22;
  private static final int UNREACHED = Integer.MAX_VALUE;

  private final ItemGraph graph;
  private final long[][] distances;
  private final long takenAtStart;
  private final Budget budget;
  private final NodeQueue frontier;

  /** For each node, the nodes that have a leg to it, and the costs of those legs. */
  private final int[][] sources;

  private final long[][] costs;

  /**
   * For each name in the pattern, its keys. A pattern has a bit for each such name that is held.
   */
  private final List<Long> names = new ArrayList<>();

  /** For each node, the bit that it needs as a door, and the bit that it gives as a key, or 0. */
  private final int[] needs;

  private final int[] gives;

  /** By pattern and then by node. */
  private int[] table = {};

  KeyPatterns(ItemGraph graph, long[][] distances, long taken, Budget budget) {
    this.graph = graph;
    this.distances = distances;
    this.takenAtStart = taken;
    this.budget = budget;
    int nodes = graph.nodes.length;
    this.frontier = new NodeQueue(nodes);
    this.needs = new int[nodes];
    this.gives = new int[nodes];
    this.sources = new int[nodes][];
    this.costs = new long[nodes][];
    for (int node = 0; node < nodes; node++) {
      int to = node;
      sources[to] = IntStream.range(0, nodes).filter(from -> legTo(from, to) >= 0).toArray();
      costs[to] =
          Arrays.stream(sources[to])
              .mapToLong(from -> graph.costs[from][legTo(from, to)])
              .toArray();
    }
    fill();
  }

  private int legTo(int from, int to) {
    return Arrays.binarySearch(graph.targets[from], to);
  }

  long estimate(int node, long taken) {
    int pattern = 0;
    for (int name = 0; name < names.size(); name++) {
      pattern |= (taken & names.get(name)) == 0 ? 0 : 1 << name;
    }
    return costFrom(node, pattern);
  }

  private long costFrom(int node, int pattern) {
    int cost = table[pattern * needs.length + node];
    return cost == UNREACHED ? NO_WAY : cost;
  }

  /** Adds keys for about so many steps. */
  void grow(long steps) {
    while (2 * table.length <= MAX_ENTRIES && (4L << names.size()) * graph.stepsPerRun <= steps) {
      long keys = dearestKeyNotFetched();
      if (keys == 0) {
        return;
      }
      for (int node = 0; node < needs.length; node++) {
        gives[node] |= graph.isItemIn(keys, node) ? 1 << names.size() : 0;
        needs[node] |= (keysTo(graph.nodes[node]) & keys) != 0 ? 1 << names.size() : 0;
      }
      names.add(keys);
      fill();
    }
  }

  private long keysTo(Node node) {
    return node.gate() == LevelMap.NO_CELL || node.isBrake() ? 0 : graph.map.keysTo(node.gate());
  }

  /** The keys of that name, or none if the easier level's solution passes no shut door. */
  private long dearestKeyNotFetched() {
    long dearest = 0;
    long longestDetour = 0;
    long[] detours = new long[graph.start];
    Arrays.fill(detours, NO_WAY);
    long held = takenAtStart;
    int pattern = 0;
    for (int node = next(graph.start, 0); node != graph.goal; node = next(node, pattern)) {
      pattern |= gives[node];
      held |= node < graph.start ? 1L << node : 0;
      for (int key = 0; key < graph.start; key++) {
        detours[key] = Math.min(detours[key], distances[key][node]);
      }
      long keys = keysTo(graph.nodes[node]);
      if (keys != 0 && (keys & held) == 0 && detours[LevelItems.first(keys)] > longestDetour) {
        longestDetour = detours[LevelItems.first(keys)];
        dearest = keys;
      }
    }
    return dearest;
  }

  /** The next node of a best solution of the easier level. The goal where there is none. */
  private int next(int node, int pattern) {
    for (int leg = 0; leg < graph.targets[node].length; leg++) {
      int to = graph.targets[node][leg];
      long cost = graph.costs[node][leg] + costFrom(to, pattern | gives[to]);
      if ((needs[to] & ~pattern) == 0 && cost == costFrom(node, pattern)) {
        return to;
      }
    }
    return graph.goal;
  }

  /** Dijkstra's algorithm back from the goal for each pattern, the fuller patterns first. */
  private void fill() {
    budget.release((long) table.length * Integer.BYTES);
    table = budget.newInts(needs.length << names.size());
    for (int pattern = (1 << names.size()) - 1; pattern >= 0; pattern--) {
      budget.spend(graph.stepsPerRun);
      frontier.restartAt(graph.goal, 0);
      for (int key = 0; key < graph.start; key++) {
        if ((gives[key] & ~pattern) != 0) {
          frontier.offer(key, costFrom(key, pattern | gives[key]));
        }
      }
      while (!frontier.isEmpty()) {
        int node = frontier.removeLeast();
        for (int leg = 0; (needs[node] & ~pattern) == 0 && leg < sources[node].length; leg++) {
          frontier.offer(sources[node][leg], frontier.costOf(node) + costs[node][leg]);
        }
      }
      for (int node = 0; node < needs.length; node++) {
        long cost = frontier.costOf(node);
        table[pattern * needs.length + node] =
            cost == NO_WAY ? UNREACHED : (int) Math.min(cost, UNREACHED - 1);
      }
    }
  }
}
