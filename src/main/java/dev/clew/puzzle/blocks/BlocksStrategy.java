package dev.clew.puzzle.blocks;

import dev.clew.puzzle.blocks.bfs.OneWordBfs;
import dev.clew.puzzle.blocks.rules.BlocksRules;
import dev.clew.puzzle.blocks.space.BlocksSpace;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.search.budget.Budget;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The {@code auto} method. In a crowded tray nearly every move only makes way, and the heuristic
 * does not repay its cost: breadth-first search is faster. In a roomy one there are too many moves
 * to try them all, and A* is.
 *
 * <p>Most boards are settled by a short first try. For the others {@link GreedySlides} has a turn,
 * so that a search that is stopped has a solution to show, and then the proof begins again.
 */
final class BlocksStrategy {
  /** About a million states. The flat arrays of {@link OneWordBfs} are slow to grow past that. */
  private static final long FIRST_STEPS = 4_000_000;

  private static final long GREEDY_STEPS = 4_000_000;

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
        budget.tryFor(GREEDY_STEPS, () -> GreedySlides.offerSolution(space, search)).orElse(true);
    search.using("greedy"); // Unless the proof has to begin again, under its own name.
    return mayBeSolvable ? search.bounds().provedOptimum().orElseGet(general) : Outcome.exhausted();
  }
}
