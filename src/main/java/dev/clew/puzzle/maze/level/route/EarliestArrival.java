package dev.clew.puzzle.maze.level.route;

import static dev.clew.puzzle.maze.level.route.TourBound.NO_WAY;

import dev.clew.puzzle.maze.level.route.Waypoints.Node;
import dev.clew.puzzle.maze.level.rules.LevelItems;
import dev.clew.puzzle.maze.level.rules.LevelMap;
import dev.clew.search.budget.Budget;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The least cost at which a player could stand on each node, if the player could go all ways at
 * once and no key were ever used up. A shut gate still waits until one of its keys could have been
 * carried to it. Planners know this relaxation as h-max.
 */
final class EarliestArrival {
  private final ItemGraph graph;
  private final long[][] distances;
  private final Budget budget;
  private final NodeQueue frontier;

  /** For each key, the doors and locks that it fits. */
  private final int[][] gatesOf;

  /** For each node, the least cost at which the player, and a key if it needs one, can be there. */
  private final long[] playerAt;

  private final long[] keyAt;

  /** The distances are from each item to each node. */
  EarliestArrival(ItemGraph graph, long[][] distances, Budget budget) {
    this.graph = graph;
    this.distances = distances;
    this.budget = budget;
    this.frontier = new NodeQueue(graph.nodes.length);
    this.playerAt = new long[graph.nodes.length];
    this.keyAt = new long[graph.nodes.length];
    this.gatesOf = new int[graph.start][];
    Arrays.setAll(
        gatesOf,
        item ->
            LevelItems.has(graph.map.items.keys, item)
                ? IntStream.range(0, keyAt.length).filter(node -> fits(item, node)).toArray()
                : new int[0]);
  }

  private boolean fits(int key, int node) {
    Node gate = graph.nodes[node];
    return needsKey(gate) && LevelItems.has(graph.map.keysTo(gate.gate()), key);
  }

  private static boolean needsKey(Node node) {
    return node.gate() != LevelMap.NO_CELL && !node.isBrake();
  }

  /**
   * Works out every node's cost, and returns a lower bound on finishing the level, or {@link
   * TourBound#NO_WAY}.
   *
   * @param banned keys that open nothing, and locks that stay shut
   */
  long run(int from, long taken, long banned) {
    budget.spend(2L * graph.stepsPerRun);
    Arrays.fill(playerAt, NO_WAY);
    for (int node = 0; node < keyAt.length; node++) {
      Node gate = graph.nodes[node];
      keyAt[node] = needsKey(gate) && !graph.map.isOpen(gate.gate(), taken) ? NO_WAY : 0;
    }
    frontier.restartAt(from, 0);
    while (!frontier.isEmpty()) {
      int node = frontier.removeLeast();
      if (!graph.isItemIn(banned & graph.map.items.locks, node)) {
        leave(node, graph.isItemIn(~taken & ~banned, node));
      }
    }
    long bound = frontier.costOf(graph.goal);
    for (long coins = graph.map.items.coins & ~taken; coins != 0; coins &= coins - 1) {
      int coin = LevelItems.first(coins);
      bound = Math.max(bound, frontier.costOf(coin) + distances[coin][graph.goal]);
    }
    return Math.min(bound, NO_WAY);
  }

  private void leave(int node, boolean withItem) {
    long cost = frontier.costOf(node);
    for (int leg = 0; leg < graph.targets[node].length; leg++) {
      int to = graph.targets[node][leg];
      playerAt[to] = Math.min(playerAt[to], cost + graph.costs[node][leg]);
      frontier.offer(to, Math.max(playerAt[to], keyAt[to]));
    }
    for (int at = 0; withItem && at < gatesOf[node].length; at++) {
      int gate = gatesOf[node][at];
      keyAt[gate] = Math.min(keyAt[gate], cost + distances[node][gate]);
      frontier.offer(gate, Math.max(playerAt[gate], keyAt[gate]));
    }
  }

  /** The items that the last run could not reach. */
  long unreached() {
    long items = 0;
    for (int item = 0; item < graph.start; item++) {
      items |= frontier.costOf(item) == NO_WAY ? 1L << item : 0;
    }
    return items;
  }
}
