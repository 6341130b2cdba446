package dev.clew.puzzle.blocks;

import dev.clew.puzzle.blocks.rules.MoveMetric;
import dev.clew.puzzle.blocks.space.BlocksSpace;
import dev.clew.search.Search;
import dev.clew.search.algorithm.GreedyBestFirst;
import dev.clew.search.algorithm.GreedyBestFirst.Guide;
import dev.clew.search.store.NoveltyCounts;

/**
 * Greedy best-first search for a solution that need not be the shortest, to be on offer if a limit
 * ends the exact search. It is led by the steps that the blocks still need.
 *
 * <p>Where a block must make way, such a search would drown in the idle moves of all the others. So
 * states are ordered first by novelty: by how seldom the same move has led to the same estimate.
 */
final class GreedySlides {

  private static final int STEPS_PER_CHILD = 4;

  private GreedySlides() {}

  /** For a start that is not solved. False if there is no solution. */
  static boolean offerSolution(BlocksSpace space, Search search) {
    BlocksSpace bySteps = space.countedBy(MoveMetric.STEP);
    NoveltyCounts novelty = new NoveltyCounts(search.budget());
    Guide guide =
        (states, at, move) -> {
          long estimate = bySteps.heuristic(states, at);
          return estimate == 0
              ? Guide.FOUND
              : novelty.staleness(estimate << Character.SIZE | move) << Integer.SIZE | estimate;
        };
    int[] moves = GreedyBestFirst.find(space, space.start(), guide, STEPS_PER_CHILD, search);
    if (moves != null) {
      search.bounds().offer(moves, moves.length);
    }
    return moves != null;
  }
}
