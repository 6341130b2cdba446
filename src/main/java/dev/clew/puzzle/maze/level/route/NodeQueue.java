package dev.clew.puzzle.maze.level.route;

import java.util.Arrays;

/**
 * The frontier of Dijkstra's algorithm over an {@link ItemGraph}. It holds so few nodes that a scan
 * for the least beats a heap.
 */
final class NodeQueue {
  private final long[] costs;
  private final int[] waiting;
  private int size;

  NodeQueue(int nodes) {
    costs = new long[nodes];
    waiting = new int[nodes];
  }

  void restartAt(int node, long cost) {
    Arrays.fill(costs, TourBound.NO_WAY);
    size = 0;
    offer(node, cost);
  }

  /** Adds the node, or lowers its cost. */
  void offer(int node, long cost) {
    if (cost < costs[node]) {
      if (costs[node] == TourBound.NO_WAY) {
        waiting[size++] = node;
      }
      costs[node] = cost;
    }
  }

  boolean isEmpty() {
    return size == 0;
  }

  int removeLeast() {
    int least = 0;
    for (int at = 1; at < size; at++) {
      least = costs[waiting[at]] < costs[waiting[least]] ? at : least;
    }
    int node = waiting[least];
    waiting[least] = waiting[--size];
    return node;
  }

  /** {@link TourBound#NO_WAY} for a node that has not been offered. */
  long costOf(int node) {
    return costs[node];
  }
}
