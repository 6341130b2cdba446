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
import java.util.function.Supplier;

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

  /** The method returns nothing where it ends and leaves the puzzle open. */
  private record Turn(Supplier<Optional<Outcome>> method, long steps) {}

  private final PiecesSpace space;
  private final Lineup lineup;
  private final Search search;
  private final AnySolution anySolution;
  private boolean hasClimbed;

  PiecesStrategy(PiecesSpace space, Lineup lineup, Search search) {
    this.lineup = lineup;
    this.space = space;
    this.anySolution = new AnySolution(lineup, search);
    this.search = search;
  }

  Outcome solve() {
    for (Turn turn : turns()) {
      Optional<Outcome> outcome =
          search
              .budget()
              .tryFor(turn.steps(), turn.method())
              .flatMap(ended -> ended)
              .or(search.bounds()::provedOptimum);
      if (outcome.isPresent()) {
        return outcome.get();
      }
    }
    // The others have run out of memory, which this one hardly needs.
    return Algorithm.IDASTAR.solve(space, search);
  }

  private List<Turn> turns() {
    Turn toTheEnd = new Turn(this::breadthFirst, ANY_STEPS);
    if (lineup.arrangements() <= FEW_ARRANGEMENTS) {
      return List.of(toTheEnd);
    }
    List<Turn> turns = new ArrayList<>(List.of(new Turn(this::aStar, 200_000)));
    if (lineup.arrangements() <= EXHAUSTIBLE_ARRANGEMENTS) {
      turns.add(new Turn(this::breadthFirst, 1_000_000));
      turns.add(new Turn(this::climb, 1_000_000));
      turns.add(new Turn(this::swap, 1_000_000));
      turns.add(toTheEnd);
      return turns;
    }
    // With one empty position nothing can be swapped, so climbing is the only hope of a solution.
    turns.add(new Turn(this::climb, lineup.emptyPositions() == 1 ? 30_000_000 : 1_500_000));
    turns.add(new Turn(this::swap, 3_000_000));
    turns.add(new Turn(this::breadthFirst, 3_000_000));
    turns.add(new Turn(this::aStar, 6_000_000));
    turns.add(new Turn(this::swap, 30_000_000));
    turns.add(new Turn(this::breadthFirst, 400_000_000));
    turns.add(new Turn(this::climb, 100_000_000));
    turns.add(new Turn(this::aStar, ANY_STEPS));
    return turns;
  }

  private Optional<Outcome> aStar() {
    return Optional.of(Algorithm.ASTAR.solve(space, search));
  }

  private Optional<Outcome> breadthFirst() {
    return Optional.of(
        space.goal() == null
            ? Algorithm.BFS.solve(space, search)
            : Algorithm.solveFromBothEnds(space, search));
  }

  private Optional<Outcome> swap() {
    if (search.bounds().best() == null) {
      anySolution.finishBySwapping();
    }
    return Optional.empty();
  }

  private Optional<Outcome> climb() {
    if (!hasClimbed) {
      search.using("hill-climbing");
      hasClimbed = anySolution.climb();
    }
    return hasClimbed ? Optional.empty() : Optional.of(Outcome.exhausted());
  }
}
