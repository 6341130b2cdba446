package dev.clew.puzzle.maze.level.route;

import java.util.Arrays;

/**
 * The frontier of Dijkstra's algorithm over an {@link ItemGraph}. It holds so few nodes that a scan
 * for the least beats a heap.
 */
final class NodeQueue {
  private final long[] keys;
  private final int[] waiting;
  private int size;

  NodeQueue(int nodes) {
    keys = new long[nodes];
    waiting = new int[nodes];
  }

  void restartAt(int node, long key) {
    Arrays.fill(keys, TourBound.NO_WAY);
    size = 0;
    offer(node, key);
  }

  /** Adds the node, or lowers its key. */
  void offer(int node, long key) {
    if (key < keys[node]) {
      if (keys[node] == TourBound.NO_WAY) {
        waiting[size++] = node;
      }
      keys[node] = key;
    }
  }

  boolean isEmpty() {
    return size == 0;
  }

  int removeLeast() {
    int least = 0;
    for (int at = 1; at < size; at++) {
      least = keys[waiting[at]] < keys[waiting[least]] ? at : least;
    }
    int node = waiting[least];
    waiting[least] = waiting[--size];
    return node;
  }

  /** {@link TourBound#NO_WAY} for a node that has not been offered. */
  long keyOf(int node) {
    return keys[node];
  }
}
