package dev.clew.puzzle.pieces;

import static dev.clew.search.budget.Allowance.ANY_STEPS;

import dev.clew.puzzle.pieces.fallback.AnySolution;
import dev.clew.puzzle.pieces.lineup.Lineup;
import dev.clew.puzzle.pieces.space.PiecesSpace;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.algorithm.Algorithm;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The {@code auto} method. Where pieces seldom block each other the heuristic is good, and A* goes
 * almost straight to the goal. Where they do, breadth-first search wins, at a tenth of the cost a
 * state. Only trying tells which, so they take turns of a growing number of steps. Counting steps,
 * not time, keeps the answer the same on every machine. Between them come turns at {@link
 * AnySolution}.
 */
final class PiecesStrategy {
  private static final double FEW_ARRANGEMENTS = 50_000;
  private static final double EXHAUSTIBLE_ARRANGEMENTS = 1e8;

  private enum Method {
    ASTAR,
    BREADTH_FIRST,
    CLIMB,
    SWAP
  }

  private record Turn(Method method, long steps) {}

  private final PiecesSpace space;
  private final Search search;
  private final AnySolution anySolution;
  private boolean hasClimbed;

  private PiecesStrategy(PiecesSpace space, Lineup lineup, Search search) {
    this.space = space;
    this.anySolution = new AnySolution(lineup, search);
    this.search = search;
  }

  static Outcome solve(PiecesSpace space, Lineup lineup, Search search) {
    PiecesStrategy strategy = new PiecesStrategy(space, lineup, search);
    for (Turn turn : turnsFor(lineup)) {
      Optional<Outcome> outcome =
          search
              .budget()
              .tryFor(turn.steps(), () -> strategy.run(turn.method()))
              .flatMap(ended -> ended)
              .or(search.bounds()::provedOptimum);
      if (outcome.isPresent()) {
        return outcome.get();
      }
    }
    // The others have run out of memory, which this one hardly needs.
    return Algorithm.IDASTAR.solve(space, search);
  }

  private static List<Turn> turnsFor(Lineup lineup) {
    Turn toTheEnd = new Turn(Method.BREADTH_FIRST, ANY_STEPS);
    if (lineup.arrangements() <= FEW_ARRANGEMENTS) {
      return List.of(toTheEnd);
    }
    List<Turn> turns = new ArrayList<>(List.of(new Turn(Method.ASTAR, 200_000)));
    if (lineup.arrangements() <= EXHAUSTIBLE_ARRANGEMENTS) {
      turns.add(new Turn(Method.BREADTH_FIRST, 1_000_000));
      turns.add(new Turn(Method.CLIMB, 1_000_000));
      turns.add(new Turn(Method.SWAP, 1_000_000));
      turns.add(toTheEnd);
      return turns;
    }
    // With one empty position nothing can be swapped, so climbing is the only hope of a solution.
    turns.add(new Turn(Method.CLIMB, lineup.emptyPositions() == 1 ? 30_000_000 : 1_500_000));
    turns.add(new Turn(Method.SWAP, 3_000_000));
    turns.add(new Turn(Method.BREADTH_FIRST, 3_000_000));
    turns.add(new Turn(Method.ASTAR, 6_000_000));
    turns.add(new Turn(Method.SWAP, 30_000_000));
    turns.add(new Turn(Method.BREADTH_FIRST, 400_000_000));
    turns.add(new Turn(Method.CLIMB, 100_000_000));
    turns.add(new Turn(Method.ASTAR, ANY_STEPS));
    return turns;
  }

  /** Empty where the method ended and left the puzzle open. */
  private Optional<Outcome> run(Method method) {
    return switch (method) {
      case ASTAR -> Optional.of(Algorithm.ASTAR.solve(space, search));
      case BREADTH_FIRST ->
          Optional.of(
              space.goal() == null
                  ? Algorithm.BFS.solve(space, search)
                  : Algorithm.solveFromBothEnds(space, search));
      case CLIMB -> hasClimbed ? Optional.empty() : climb();
      case SWAP -> {
        if (search.bounds().best() == null) {
          anySolution.finishBySwapping();
        }
        yield Optional.empty();
      }
    };
  }

  private Optional<Outcome> climb() {
    search.using("hill-climbing");
    hasClimbed = anySolution.climb();
    return hasClimbed ? Optional.empty() : Optional.of(Outcome.exhausted());
  }
}
