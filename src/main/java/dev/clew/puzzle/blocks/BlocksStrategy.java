package dev.clew.puzzle.blocks;

import dev.clew.puzzle.blocks.bfs.OneWordBfs;
import dev.clew.puzzle.blocks.rules.BlocksRules;
import dev.clew.puzzle.blocks.rules.MoveMetric;
import dev.clew.puzzle.blocks.space.BlocksSpace;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.search.algorithm.GreedyBestFirst;
import dev.clew.search.algorithm.GreedyBestFirst.Guide;
import dev.clew.search.budget.Budget;
import dev.clew.search.store.NoveltyCounts;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The {@code auto} method. In a crowded tray nearly every move only makes way, and the heuristic
 * does not repay its cost: breadth-first search is faster. In a roomy one there are too many moves
 * to try them all, and A* is.
 *
 * <p>Most boards are settled by a short first try. For the others a greedy search has a turn, so
 * that a search that is stopped has a solution to show, and then the proof begins again.
 */
final class BlocksStrategy {
  /** About a million states. The flat arrays of {@link OneWordBfs} are slow to grow past that. */
  private static final long FIRST_STEPS = 4_000_000;

  private static final long GREEDY_STEPS = 4_000_000;
  private static final int GREEDY_STEPS_PER_CHILD = 4;

  private BlocksStrategy() {}

  static Outcome solve(BlocksRules rules, BlocksSpace space, Search search) {
    Budget budget = search.budget();
    boolean crowded = 4 * rules.emptyCells() <= rules.rows() * rules.cols();
    boolean twoWay = crowded && space.goal() != null;
    Supplier<Outcome> general =
        twoWay
            ? () -> Algorithm.solveFromBothEnds(space, search)
            : () -> (crowded ? Algorithm.BFS : Algorithm.ASTAR).solve(space, search);
    boolean byWords = !twoWay && (crowded || rules.lengthwise()) && OneWordBfs.suits(space);
    Optional<Outcome> quick =
        budget.tryFor(FIRST_STEPS, byWords ? () -> OneWordBfs.solve(space, search) : general);
    if (quick.isPresent()) {
      return quick.get();
    }

    boolean mayBeSolvable =
        budget.tryFor(GREEDY_STEPS, () -> offerGreedySolution(space, search)).orElse(true);
    search.using("greedy"); // Unless the proof has to begin again, under its own name.
    return mayBeSolvable ? search.bounds().provedOptimum().orElseGet(general) : Outcome.exhausted();
  }

  /**
   * Searches by the steps that the blocks still need. False if there is no solution.
   *
   * <p>Where a block must make way, such a search would drown in the idle moves of all the others.
   * So states are ordered first by novelty: by how seldom the same move has led to the same
   * estimate.
   */
  private static boolean offerGreedySolution(BlocksSpace space, Search search) {
    BlocksSpace bySteps = space.countedBy(MoveMetric.STEP);
    NoveltyCounts novelty = new NoveltyCounts(search.budget());
    Guide guide =
        (states, at, move) -> {
          long estimate = bySteps.heuristic(states, at);
          return estimate == 0
              ? Guide.FOUND
              : novelty.staleness(estimate << Character.SIZE | move) << Integer.SIZE | estimate;
        };
    int[] moves = GreedyBestFirst.find(space, space.start(), guide, GREEDY_STEPS_PER_CHILD, search);
    if (moves != null) {
      search.bounds().offer(moves, moves.length);
    }
    return moves != null;
  }
}
