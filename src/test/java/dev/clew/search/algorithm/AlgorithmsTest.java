package dev.clew.search.algorithm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.ToyGraph;
import dev.clew.search.budget.Budget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every algorithm on toy graphs: directed or not, weighted or not, dense or hashed. */
class AlgorithmsTest {
  private static final int GRAPHS = 1280;

  @ParameterizedTest
  @EnumSource(Algorithm.class)
  void findsTheOptimumOrProvesThatThereIsNone(Algorithm algorithm) {
    for (int seed = 0; seed < GRAPHS; seed++) {
      ToyGraph graph = new ToyGraph(seed);
      if (!graph.weighted || algorithm.weighsMoves()) {
        Search search = new Search(Budget.of(60_000, 1 << 24));
        Outcome outcome = search.run(() -> algorithm.solve(graph, search));
        assertRight(outcome, graph, algorithm != Algorithm.DFS_ANY, seed);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Algorithm.class)
  void keepsToALimitOnMoves(Algorithm algorithm) {
    for (int seed = 0; seed < GRAPHS; seed++) {
      ToyGraph graph = new ToyGraph(seed);
      long optimum = graph.distanceFrom(graph.start);
      if (!graph.weighted && optimum > 0 && optimum < ToyGraph.NO_WAY) {
        Search enough = new Search(Budget.of(60_000, 1 << 24), (int) optimum);
        Outcome within = enough.run(() -> algorithm.solve(graph, enough));
        assertThat(((Outcome.Solved) within).moves()).as("seed %d", seed).hasSize((int) optimum);
        Search tooFew = new Search(Budget.of(60_000, 1 << 24), (int) optimum - 1);
        assertThat(tooFew.run(() -> algorithm.solve(graph, tooFew)))
            .as("seed %d", seed)
            .isEqualTo(new Outcome.OverMaxMoves());
        assertThat(tooFew.bounds().lower()).as("seed %d", seed).isEqualTo(optimum);
      }
    }
  }

  @Test
  void bothEndsMeetOnAShortestWay() {
    for (int seed = 1; seed < GRAPHS; seed += 4) {
      ToyGraph graph = new ToyGraph(seed);
      if (graph.goal() != null) {
        Search search = new Search(Budget.of(60_000, 1 << 24));
        assertRight(
            search.run(() -> Algorithm.solveFromBothEnds(graph, search)), graph, true, seed);
      }
    }
  }

  @Test
  void greedySearchFindsAWayJustWhereThereIsOne() {
    for (int seed = 0; seed < GRAPHS; seed++) {
      ToyGraph graph = new ToyGraph(seed);
      if (!graph.isGoal(graph.start)) {
        GreedyBestFirst.Guide guide =
            (states, at, move) ->
                graph.isGoal(states, at)
                    ? GreedyBestFirst.Guide.FOUND
                    : graph.heuristic(states, at);
        int[] moves =
            GreedyBestFirst.find(
                graph, graph.start(), guide, 1, new Search(Budget.of(60_000, 1 << 24)));
        assertRight(
            moves == null ? Outcome.exhausted() : new Outcome.Solved(moves, false),
            graph,
            false,
            seed);
      }
    }
  }

  private static void assertRight(
      Outcome outcome, ToyGraph graph, boolean mustBeOptimal, int seed) {
    long optimum = graph.distanceFrom(graph.start);
    if (optimum == ToyGraph.NO_WAY) {
      assertThat(outcome).as("seed %d", seed).isInstanceOf(Outcome.Unsolvable.class);
      return;
    }
    Outcome.Solved solved = (Outcome.Solved) outcome;
    assertThat(graph.isGoal(graph.endOf(solved.moves()))).as("seed %d", seed).isTrue();
    assertThat(solved.optimal() || !mustBeOptimal).as("seed %d", seed).isTrue();
    if (solved.optimal()) {
      assertThat(graph.costOf(solved.moves())).as("seed %d", seed).isEqualTo(optimum);
    }
  }
}
