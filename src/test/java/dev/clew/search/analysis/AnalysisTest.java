package dev.clew.search.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.search.Search;
import dev.clew.search.ToyGraph;
import dev.clew.search.budget.Budget;
import dev.clew.search.store.PagedLongs;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Counts, traps and distances on toy graphs, against brute force. */
class AnalysisTest {
  private static final int GRAPHS = 3200;

  private static Search search() {
    return new Search(Budget.of(60_000, 1 << 24));
  }

  @Test
  void countsEveryOptimalPathOnce() {
    for (int seed = 0; seed < GRAPHS; seed++) {
      ToyGraph graph = new ToyGraph(seed);
      long optimum = graph.distanceFrom(graph.start);
      if (optimum < ToyGraph.NO_WAY) {
        OptimalPaths paths = OptimalPaths.in(graph, graph.weighted, optimum, search());
        assertThat(paths.count()).as("seed %d", seed).isEqualTo(walks(graph, graph.start, optimum));
        assertThat(paths.firstMoves())
            .as("seed %d", seed)
            .isEqualTo(
                IntStream.range(0, graph.edges.size())
                    .filter(move -> walksBy(graph.edges.get(move), graph, graph.start, optimum) > 0)
                    .boxed()
                    .toList());
      }
    }
  }

  /** Every way from a node to a goal at exactly this cost, one by one. */
  private static long walks(ToyGraph graph, int node, long cost) {
    return cost == 0 && graph.isGoal(node)
        ? 1
        : graph.edges.stream().mapToLong(edge -> walksBy(edge, graph, node, cost)).sum();
  }

  private static long walksBy(ToyGraph.Edge edge, ToyGraph graph, int node, long cost) {
    return edge.from() == node && edge.cost() <= cost
        ? walks(graph, edge.to(), cost - edge.cost())
        : 0;
  }

  @Test
  void findsATrapWhereverThereIsOne() {
    for (int seed = 0; seed < GRAPHS; seed++) {
      ToyGraph graph = new ToyGraph(seed);
      Set<Integer> reached = new HashSet<>(Set.of(graph.start));
      for (int round = 0; round < 10; round++) {
        graph.edges.stream()
            .filter(edge -> reached.contains(edge.from()) && !graph.isGoal(edge.from()))
            .forEach(edge -> reached.add(edge.to()));
      }
      Optional<int[]> trap = DeadEnds.find(graph, search());
      assertThat(trap.isPresent())
          .as("seed %d", seed)
          .isEqualTo(
              reached.stream().anyMatch(node -> graph.distanceFrom(node) == ToyGraph.NO_WAY));
      trap.ifPresent(
          moves -> assertThat(graph.distanceFrom(graph.endOf(moves))).isEqualTo(ToyGraph.NO_WAY));
    }
  }

  @Test
  void measuresEveryDistance() {
    for (int seed = 0; seed < GRAPHS; seed++) {
      ToyGraph toy = new ToyGraph(seed);
      StateGraph graph = new StateGraph(toy, toy.weighted, false, search());
      assertThat(graph.exploreUpTo(100)).isTrue();
      PagedLongs distances = graph.distances();
      for (int node = 0; node < graph.size(); node++) {
        long expected = toy.distanceFrom(toy.nodeAt(graph.stateOf(node), 0));
        assertThat(distances.get(node) - 1)
            .as("seed %d", seed)
            .isEqualTo(expected == ToyGraph.NO_WAY ? -1 : expected);
      }
    }
  }
}
