package dev.clew.puzzle.maze.subgoal;

import dev.clew.puzzle.maze.astar.Growth;
import dev.clew.puzzle.maze.grid.Metric;
import dev.clew.puzzle.maze.jump.JumpPoints;
import dev.clew.search.budget.Budget;

/**
 * An undirected graph whose edges change. Each node's edges lie together in one array, and move to
 * its end when they outgrow their place.
 */
final class EdgeLists {
  final int[] firsts;
  final int[] degrees;
  long[] edges;

  /** By edge: the node that it is a shortcut through, or {@link Edge#DIRECT}. */
  int[] middles;

  private final int[] capacities;
  private final Budget budget;
  private int end;

  /** The subgoal graph. */
  EdgeLists(SubgoalScanner scanner, Metric metric, Budget budget) {
    this.budget = budget;
    JumpPoints points = scanner.points;
    firsts = budget.newInts(points.size());
    degrees = budget.newInts(points.size());
    capacities = budget.newInts(points.size());
    // Each node's later neighbours, and then a zero.
    int[] scanned = budget.newInts(5 * points.size());
    int scannedEnd = 0;
    for (int node = 1; node < points.size(); node++) {
      int count = scanner.laterNeighboursOf(node);
      while (scannedEnd + count >= scanned.length) {
        scanned = Growth.doubled(scanned, budget);
      }
      scannedEnd = note(node, scanner.found, count, scanned, scannedEnd) + 1;
    }
    for (int node = 0; node < firsts.length; node++) {
      firsts[node] = end;
      end += capacities[node];
    }
    edges = budget.newLongs(end + end / 2 + 1);
    middles = budget.newInts(edges.length);
    for (int node = 1, at = 0; node < firsts.length; node++) {
      at = link(node, scanned, at, points, metric) + 1;
    }
    budget.release((long) Integer.BYTES * scanned.length);
  }

  private int note(int node, int[] found, int count, int[] scanned, int first) {
    capacities[node] += count;
    for (int at = 0; at < count; at++) {
      scanned[first + at] = found[at];
      capacities[found[at]]++;
    }
    return first + count;
  }

  private int link(int node, int[] scanned, int first, JumpPoints points, Metric metric) {
    int at = first;
    for (int other; (other = scanned[at]) != 0; at++) {
      long length =
          metric.across(
              points.rowOf(node) - points.rowOf(other), points.colOf(node) - points.colOf(other));
      edges[firsts[node] + degrees[node]++] = Edge.of(other, length);
      edges[firsts[other] + degrees[other]++] = Edge.of(node, length);
    }
    budget.spend(at - first);
    return at;
  }

  int size() {
    return firsts.length;
  }

  long edge(int node, int index) {
    return edges[firsts[node] + index];
  }

  /** Adds the edge to one of its ends, in place of any that leads to the same node. */
  void put(int node, long edge, int middle) {
    int index = indexOf(node, Edge.target(edge));
    if (index == capacities[node]) {
      move(node, 2 * index + 2);
    }
    degrees[node] = Math.max(degrees[node], index + 1);
    edges[firsts[node] + index] = edge;
    middles[firsts[node] + index] = middle;
  }

  /** Takes the edge from one of its ends. */
  void remove(int node, int target) {
    int at = firsts[node] + indexOf(node, target);
    int last = firsts[node] + --degrees[node];
    edges[at] = edges[last];
    middles[at] = middles[last];
  }

  /** The node's degree, where it has no such edge. */
  private int indexOf(int node, int target) {
    int index = 0;
    while (index < degrees[node] && Edge.target(edge(node, index)) != target) {
      index++;
    }
    return index;
  }

  private void move(int node, int capacity) {
    while (end + capacity > edges.length) {
      edges = Growth.doubled(edges, budget);
      middles = Growth.doubled(middles, budget);
    }
    System.arraycopy(edges, firsts[node], edges, end, degrees[node]);
    System.arraycopy(middles, firsts[node], middles, end, degrees[node]);
    firsts[node] = end;
    capacities[node] = capacity;
    end += capacity;
  }
}
