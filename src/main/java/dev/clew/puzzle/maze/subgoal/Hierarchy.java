package dev.clew.puzzle.maze.subgoal;

import dev.clew.puzzle.maze.astar.Arrival;
import dev.clew.puzzle.maze.grid.Metric;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.search.budget.Budget;

/**
 * A contracted subgoal graph, numbered afresh: the core first, and then each node after all that
 * outlasted it. Outside the core a node has only its edges to lower numbers. Every shortest way has
 * an equal that climbs such edges, crosses the core, and comes down such edges.
 */
final class Hierarchy {
  /** What the budget is charged for expanding a node of few edges. */
  static final int STEPS_PER_NODE = 6;

  final int coreSize;

  /** A node's edges begin here, and end where the next one's begin. */
  final int[] firsts;

  final long[] edges;

  private final int[] middles;

  /** By node, as an {@link Arrival}. */
  private final int[] cells;

  /** By the number that {@link JumpPoints} gave it. */
  private final int[] nodes;

  Hierarchy(SubgoalScanner scanner, Metric metric, Budget budget) {
    EdgeLists graph = new EdgeLists(scanner, metric, budget);
    Contraction contraction = new Contraction(graph, budget);
    int[] order = contraction.order;
    coreSize = contraction.coreSize;
    nodes = budget.newInts(order.length);
    cells = budget.newInts(order.length);
    firsts = budget.newInts(order.length + 1);
    for (int node = 0; node < order.length; node++) {
      int point = order[node];
      nodes[point] = node;
      cells[node] = Arrival.of(scanner.points.rowOf(point), scanner.points.colOf(point), Step.U);
      firsts[node + 1] = firsts[node] + graph.degrees[point];
    }
    edges = budget.newLongs(firsts[order.length]);
    middles = budget.newInts(edges.length);
    for (int node = 0; node < order.length; node++) {
      copyEdges(graph, order[node], firsts[node]);
    }
  }

  private void copyEdges(EdgeLists graph, int point, int first) {
    for (int index = 0; index < graph.degrees[point]; index++) {
      long edge = graph.edge(point, index);
      edges[first + index] = Edge.of(nodes[Edge.target(edge)], Edge.length(edge));
      int middle = graph.middles[graph.firsts[point] + index];
      middles[first + index] = middle == Edge.DIRECT ? -1 : nodes[middle];
    }
  }

  /** What it keeps, once the graph that it was made from is gone. */
  long bytes() {
    return 3L * Integer.BYTES * (cells.length + edges.length);
  }

  int size() {
    return cells.length;
  }

  int degreeOf(int node) {
    return firsts[node + 1] - firsts[node];
  }

  int stepsToExpand(int node) {
    return STEPS_PER_NODE + degreeOf(node) / 8;
  }

  int nodeOf(int point) {
    return nodes[point];
  }

  int rowOf(int node) {
    return Arrival.row(cells[node]);
  }

  int colOf(int node) {
    return Arrival.col(cells[node]);
  }

  /** The node that the edge between these two is a shortcut through, or -1 if it is direct. */
  int middleOf(int one, int other) {
    int at = firsts[Math.max(one, other)];
    while (Edge.target(edges[at]) != Math.min(one, other)) {
      at++;
    }
    return middles[at];
  }
}
