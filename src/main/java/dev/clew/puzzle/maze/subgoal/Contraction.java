package dev.clew.puzzle.maze.subgoal;

import dev.clew.search.budget.Budget;
import java.util.Arrays;

/**
 * Takes nodes out of a graph one by one, and adds shortcuts that keep the distances between the
 * rest (Geisberger's contraction). A node that is taken out keeps its own edges, which all lead to
 * nodes that outlast it.
 *
 * <p>It takes only nodes that need few shortcuts, which is cheap, and leaves the others as a core.
 * Corridors vanish altogether, rooms shrink to their doors, and scattered walls lose little.
 */
final class Contraction {
  private static final int MOST_DEGREE = 8;

  /** A node may leave this many more edges than it takes away. */
  private static final int MOST_GROWTH = 2;

  /** The last round is one that takes less than this part of the nodes. */
  private static final int LEAST_GAIN_ONE_IN = 8;

  private static final long NO_EDGE = Long.MAX_VALUE / 4;

  /** The core in its old order, and then the other nodes, the last to be taken out first. */
  final int[] order;

  int coreSize;

  private final EdgeLists graph;
  private final Budget budget;

  /** By node: the round in which its edges last changed, or minus one once it has been refused. */
  private final int[] changed;

  /** By node: its place among the neighbours of the one in question, from 1. */
  private final int[] places;

  /**
   * The lengths of the edges between those neighbours. Column 0 takes those that lead elsewhere.
   */
  private final long[][] between = new long[MOST_DEGREE][MOST_DEGREE + 1];

  /** Each is the indexes of two of the node's edges, a byte each. */
  private final int[] shortcuts = new int[MOST_DEGREE + MOST_GROWTH];

  Contraction(EdgeLists graph, Budget budget) {
    this.graph = graph;
    this.budget = budget;
    changed = budget.newInts(graph.size());
    places = budget.newInts(graph.size());
    order = budget.newInts(graph.size());
    Arrays.setAll(order, node -> node);
    coreSize = order.length;
    int[] taken = budget.newInts(graph.size());
    int round = 0;
    int count;
    do {
      count = contractSome(++round, taken);
      coreSize -= count;
      System.arraycopy(taken, 0, order, coreSize, count);
    } while (degreeIn(round) < MOST_DEGREE || count > coreSize / LEAST_GAIN_ONE_IN);
  }

  /** Nodes with few edges go first. */
  private static int degreeIn(int round) {
    return Math.min(MOST_DEGREE, round + 3);
  }

  /** A round takes no two neighbours, so a corridor halves in each and the hierarchy stays low. */
  private int contractSome(int round, int[] taken) {
    int count = 0;
    int mostDegree = degreeIn(round);
    for (int at = 0; at < coreSize; at++) {
      int node = order[at];
      boolean isDue = changed[node] >= 0 && changed[node] < round;
      if (isDue && graph.degrees[node] <= mostDegree && contract(node, round)) {
        taken[count++] = node;
      } else {
        order[at - count] = node;
      }
    }
    budget.spend(coreSize / 4);
    return count;
  }

  private boolean contract(int node, int round) {
    int degree = graph.degrees[node];
    budget.spend(2L + degree * degree / 2);
    measureBetweenNeighbours(node, degree);
    int count = findShortcuts(node, degree);
    if (count < 0) {
      changed[node] = -1;
      return false;
    }
    for (int index = 0; index < degree; index++) {
      int neighbour = Edge.target(graph.edge(node, index));
      graph.remove(neighbour, node);
      changed[neighbour] = round;
    }
    for (int at = 0; at < count; at++) {
      long one = graph.edge(node, shortcuts[at] >> Byte.SIZE);
      long other = graph.edge(node, shortcuts[at] & 0xFF);
      long length = Edge.length(one) + Edge.length(other);
      graph.put(Edge.target(one), Edge.of(Edge.target(other), length), node);
      graph.put(Edge.target(other), Edge.of(Edge.target(one), length), node);
    }
    return true;
  }

  private void measureBetweenNeighbours(int node, int degree) {
    for (int index = 0; index < degree; index++) {
      places[Edge.target(graph.edge(node, index))] = index + 1;
    }
    for (int index = 0; index < degree; index++) {
      long[] lengths = between[index];
      Arrays.fill(lengths, NO_EDGE);
      int neighbour = Edge.target(graph.edge(node, index));
      budget.spend(graph.degrees[neighbour] / 16);
      for (int at = graph.firsts[neighbour], end = at + graph.degrees[neighbour]; at < end; at++) {
        lengths[places[Edge.target(graph.edges[at])]] = Edge.length(graph.edges[at]);
      }
    }
    for (int index = 0; index < degree; index++) {
      places[Edge.target(graph.edge(node, index))] = 0;
    }
  }

  /**
   * The number of shortcuts that the node would need, or -1 where it is better left in the core.
   */
  private int findShortcuts(int node, int degree) {
    int count = 0;
    for (int one = 1; one < degree; one++) {
      for (int other = 0; other < one; other++) {
        long length = Edge.length(graph.edge(node, one)) + Edge.length(graph.edge(node, other));
        if (!hasWitness(one, other, length, degree)) {
          if (count == degree + MOST_GROWTH || length > Edge.LONGEST) {
            return -1;
          }
          shortcuts[count++] = (one << Byte.SIZE) | other;
        }
      }
    }
    return count;
  }

  /** Whether two neighbours have a way that is no longer: direct, or through a third. */
  private boolean hasWitness(int one, int other, long length, int degree) {
    // The sign bit is set by any way that is short enough, so the loop needs no branch.
    long shorter = between[one][other + 1] - length - 1;
    for (int third = 1; third <= degree; third++) {
      shorter |= between[one][third] + between[other][third] - length - 1;
    }
    return shorter < 0;
  }
}
