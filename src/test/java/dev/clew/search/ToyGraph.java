package dev.clew.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A small random graph as a state space, with its true distances by Bellman-Ford. A move is an
 * edge's place in the list. It has loops, parallel edges and dead ends, and its heuristic is
 * admissible but not consistent.
 */
public final class ToyGraph implements StateSpace {
  public static final long NO_WAY = DEAD_END;

  public record Edge(int from, int to, long cost) {}

  public final List<Edge> edges = new ArrayList<>();
  public final boolean weighted;
  public final int start;
  private final Set<Integer> goals = new HashSet<>();
  private final long[] distances;
  private final long[] heuristics;
  private final boolean reversible;
  private final boolean dense;
  private final int words;

  /** The seed's lowest bits pick the sort of graph, so that a run of seeds covers every sort. */
  public ToyGraph(int seed) {
    Random random = new Random(seed * 7919L);
    reversible = (seed & 1) == 1;
    weighted = (seed & 2) == 2;
    dense = (seed & 4) == 4;
    words = dense ? 1 : 1 + (seed >> 3 & 1);
    int nodes = 2 + random.nextInt(9);
    start = random.nextInt(nodes);
    for (int count = (seed & 16) == 0 ? 1 : 2; count > 0; count--) {
      goals.add(random.nextInt(nodes));
    }
    for (int count = random.nextInt((reversible ? 2 : 3) * nodes); count > 0; count--) {
      int from = random.nextInt(nodes);
      int to = random.nextInt(nodes);
      edges.add(new Edge(from, to, weighted ? 1 + random.nextInt(4) : 1));
      if (reversible) {
        edges.add(new Edge(to, from, weighted ? 1 + random.nextInt(4) : 1));
      }
    }
    distances =
        IntStream.range(0, nodes).mapToLong(node -> goals.contains(node) ? 0 : NO_WAY).toArray();
    for (int round = 0; round < nodes; round++) {
      for (Edge edge : edges) {
        distances[edge.from] = Math.min(distances[edge.from], edge.cost + distances[edge.to]);
      }
    }
    heuristics =
        Arrays.stream(distances)
            .map(
                far ->
                    far < NO_WAY
                        ? random.nextInt((int) far + 1)
                        : random.nextInt(3) == 0 ? DEAD_END : 0)
            .toArray();
  }

  public long distanceFrom(int node) {
    return distances[node];
  }

  public boolean isGoal(int node) {
    return goals.contains(node);
  }

  /** Where moves from the start end. Fails if one is not legal. */
  public int endOf(int[] moves) {
    int node = start;
    for (int move : moves) {
      if (edges.get(move).from != node) {
        throw new AssertionError("edge " + move + " does not leave node " + node);
      }
      node = edges.get(move).to;
    }
    return node;
  }

  public long costOf(int[] moves) {
    return Arrays.stream(moves).mapToLong(move -> edges.get(move).cost).sum();
  }

  /** Hashed states count from -1, the word that a table is most likely to take for a free slot. */
  private void write(int node, long[] states, int at) {
    states[at] = dense ? node : words == 1 ? node - 1 : -1;
    if (words == 2) {
      states[at + 1] = node;
    }
  }

  public int nodeAt(long[] states, int at) {
    return (int) (dense ? states[at] : words == 1 ? states[at] + 1 : states[at + 1]);
  }

  private long[] stateOf(int node) {
    long[] state = new long[words];
    write(node, state, 0);
    return state;
  }

  @Override
  public long[] start() {
    return stateOf(start);
  }

  @Override
  public long[] goal() {
    return goals.size() == 1 ? stateOf(goals.iterator().next()) : null;
  }

  @Override
  public boolean isGoal(long[] states, int at) {
    return isGoal(nodeAt(states, at));
  }

  @Override
  public boolean isReversible() {
    return reversible;
  }

  @Override
  public int maxBranching() {
    return edges.size();
  }

  @Override
  public int expand(long[] state, Successors children) {
    int count = 0;
    for (int move = 0; move < edges.size(); move++) {
      Edge edge = edges.get(move);
      if (edge.from == nodeAt(state, 0)) {
        write(edge.to, children.states, count * words);
        children.moves[count] = move;
        children.costs[count++] = edge.cost;
      }
    }
    return count;
  }

  @Override
  public long heuristic(long[] states, int at) {
    return heuristics[nodeAt(states, at)];
  }

  @Override
  public int words() {
    return words;
  }

  @Override
  public int denseSize() {
    return dense ? distances.length : 0;
  }
}
