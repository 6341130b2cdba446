package dev.clew.puzzle.maze.level.route;

import static dev.clew.puzzle.maze.level.route.TourBound.NO_WAY;

import dev.clew.puzzle.maze.level.route.Waypoints.Node;
import dev.clew.puzzle.maze.level.rules.LevelItems;
import dev.clew.puzzle.maze.level.rules.LevelMap;
import dev.clew.search.budget.Budget;
import java.util.Arrays;

/**
 * A level as a small graph: its {@link Waypoints}, less those that no best solution needs. A gate
 * that is no short cut between the other nodes is dropped, and so is a key with no gate left. That
 * repeats, so a whole wing with nothing of use in it goes, and the keys to it too.
 */
final class ItemGraph {
  /** Receives a state's successors. */
  interface Legs {
    void add(int node, long cost);
  }

  final LevelMap map;
  final Node[] nodes;
  final int start;
  final int goal;

  /** The keys and coins that are left and can do no harm. */
  final long harmless;

  /** For each node, where its legs go and what they cost. */
  final int[][] targets;

  final long[][] costs;

  /** What a run of Dijkstra's algorithm over the graph spends from a budget. */
  final int stepsPerRun;

  private final Budget budget;
  private final long[][] legs;
  private final boolean[] dropped;
  private final NodeQueue frontier;

  ItemGraph(LevelMap map, Waypoints waypoints, Budget budget) {
    this.map = map;
    this.nodes = waypoints.nodes.toArray(Node[]::new);
    this.start = waypoints.start;
    this.goal = waypoints.goal;
    this.budget = budget;
    budget.reserve(4L * nodes.length * nodes.length * Long.BYTES);
    this.legs = waypoints.legCosts();
    this.dropped = new boolean[nodes.length];
    this.frontier = new NodeQueue(nodes.length);
    long unneeded = dropUnneeded();
    this.harmless = (map.items.coins | map.items.keys) & ~map.brakingItems & ~unneeded;
    this.targets = new int[nodes.length][];
    this.costs = new long[nodes.length][];
    int edges = 0;
    for (int from = 0; from < nodes.length; from++) {
      int[] to = directTargets(from);
      long[] row = legs[from];
      targets[from] = to;
      costs[from] = new long[to.length];
      Arrays.setAll(costs[from], leg -> row[to[leg]]);
      edges += to.length;
    }
    this.stepsPerRun = nodes.length + edges / 4;
  }

  /** Returns the keys that were dropped. */
  private long dropUnneeded() {
    long unneeded = 0;
    for (boolean changed = true; changed; ) {
      changed = false;
      long needed = map.brakingItems | unneeded;
      for (int node = nodes.length - 1; node >= 0; node--) {
        if (!dropped[node] && nodes[node].gate() != LevelMap.NO_CELL) {
          // Opening a lock next to ice, or using up a braking key, can be a solution's whole point.
          if (isItemIn(map.brakingItems, node) || isShortCut(node)) {
            needed |= map.keysTo(nodes[node].gate());
          } else {
            dropped[node] = true;
            changed = true;
          }
        }
      }
      for (long keys = map.items.keys & ~needed; keys != 0; keys &= keys - 1) {
        dropped[LevelItems.first(keys)] = true;
        unneeded |= Long.lowestOneBit(keys);
        changed = true;
      }
    }
    return unneeded;
  }

  private boolean isShortCut(int via) {
    for (int from = 0; from < nodes.length; from++) {
      if (!dropped[from] && legs[from][via] != NO_WAY) {
        budget.spend(1 + nodes.length / 8);
        for (int to = 0; to < nodes.length; to++) {
          if (!dropped[to] && to != from && legs[from][via] + legs[via][to] < legs[from][to]) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Leaves out a leg where one by way of a harmless item costs no more. */
  private int[] directTargets(int from) {
    int[] direct = new int[nodes.length];
    int count = 0;
    for (int to = 0; to < nodes.length && !dropped[from]; to++) {
      boolean kept = !dropped[to] && legs[from][to] != NO_WAY;
      for (long rest = harmless; rest != 0 && kept; rest &= rest - 1) {
        int via = LevelItems.first(rest);
        kept = legs[from][via] + legs[via][to] > legs[from][to];
      }
      if (kept) {
        direct[count++] = to;
        budget.spend(1 + start / 8);
      }
    }
    return Arrays.copyOf(direct, count);
  }

  boolean isItemIn(long items, int node) {
    return node < start && LevelItems.has(items, node);
  }

  /** What is taken after this item. One key to a door is as good as all, so they count as taken. */
  long takenAfter(int item, long taken) {
    boolean standsForAll = LevelItems.has(harmless, item) && map.items.locksLike(item) == 0;
    return taken | 1L << item | (standsForAll ? map.items.keysLike(item) : 0);
  }

  /**
   * Lists what a player can take or open next, and the goal if no coin is left. It leaves out what
   * can be reached as cheaply by way of a harmless item, since taking that first is no worse.
   *
   * <p>A node's priority in the frontier is twice its cost, plus 1 if the way has passed no such
   * item.
   */
  void successors(int from, long taken, Legs successors) {
    budget.spend(stepsPerRun);
    frontier.restartAt(from, 1);
    while (!frontier.isEmpty()) {
      int node = frontier.removeLeast();
      long priority = frontier.costOf(node);
      if (node == goal ? (map.items.coins & ~taken) == 0 : isItemIn(~taken, node)) {
        if (priority % 2 == 1) {
          successors.add(node, priority / 2);
        }
        if (!isItemIn(harmless, node)) {
          continue;
        }
        priority &= ~1;
      }
      for (int leg = 0; leg < targets[node].length; leg++) {
        Node to = nodes[targets[node][leg]];
        if (to.gate() == LevelMap.NO_CELL || map.isOpen(to.gate(), taken) != to.isBrake()) {
          frontier.offer(targets[node][leg], priority + 2 * costs[node][leg]);
        }
      }
    }
  }

  /** The least cost from a node to each, were no gate ever in the way. */
  long[] distancesFrom(int from) {
    budget.spend(stepsPerRun);
    frontier.restartAt(from, 0);
    while (!frontier.isEmpty()) {
      int node = frontier.removeLeast();
      for (int leg = 0; leg < targets[node].length; leg++) {
        frontier.offer(targets[node][leg], frontier.costOf(node) + costs[node][leg]);
      }
    }
    long[] distances = new long[nodes.length];
    Arrays.setAll(distances, frontier::costOf);
    return distances;
  }
}
