package dev.clew.puzzle.sokoban.solver;

import dev.clew.puzzle.sokoban.bitboard.BitFloor;
import dev.clew.puzzle.sokoban.bitboard.BitboardSearch;
import dev.clew.puzzle.sokoban.board.Objective;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.pruning.Room;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import dev.clew.search.budget.Limit;
import dev.clew.search.budget.LimitReached;
import dev.clew.search.matching.Matching;
import java.util.Optional;

/**
 * Sokoban's {@code auto} method. A small level goes to {@link BitboardSearch} first. Otherwise
 * {@link TwoWayAStar} proves the optimum, and takes turns with an {@link AnytimeSearch}, so that a
 * search that is stopped has a solution to show as well as a bound.
 */
public final class SokobanStrategy {
  /** About ten milliseconds. Levels that need more have so many boxes that a heuristic pays. */
  private static final long BITBOARD_STEPS = 1_000_000;

  private static final long STEPS_PER_TURN = 20_000;

  /**
   * Once there is a solution, the proof gets this many times the effort of looking for a better
   * one.
   */
  private static final int PROOF_SHARE = 8;

  private SokobanStrategy() {}

  public static Outcome solve(Position whole, Objective objective, Search search) {
    if (whole.isSolved()) {
      return Outcome.optimal(new int[0]);
    }
    Room room = new Room(whole);
    Optional<String> proof = room.whyUnsolvable();
    if (proof.isPresent()) {
      return new Outcome.Unsolvable(proof.get());
    }
    Position start = room.alone();
    search.bounds().proveAtLeast(start.warehouse().pushesToNearestTargets(start.boxes()));
    return Optional.ofNullable(BitFloor.of(start.warehouse()))
        .flatMap(
            floor ->
                search
                    .budget()
                    .tryFor(
                        BITBOARD_STEPS,
                        () -> BitboardSearch.solve(floor, start, objective, search)))
        .orElseGet(() -> solveLarge(start, objective, search));
  }

  /** For a start that is not solved, in a level that is all one room. */
  static Outcome solveLarge(Position start, Objective objective, Search search) {
    search.using("two-way astar");
    SharedSolve shared = new SharedSolve(start, objective, search);
    if (shared.distances.firstBound() == Matching.IMPOSSIBLE) {
      return new Outcome.Unsolvable("the boxes cannot each be given a target that they can reach");
    }
    search.bounds().proveAtLeast(shared.distances.firstBound());
    try {
      return search.budget().scoped(() -> prove(shared));
    } catch (LimitReached stop) {
      if (stop.limit() == Limit.MEMORY && !improveAlone(shared)) {
        return Outcome.exhausted();
      }
      throw stop;
    }
  }

  private static Outcome prove(SharedSolve shared) {
    Budget budget = shared.search.budget();
    long keptForTheProof = budget.bytesLeft() / 4;
    TwoWayAStar exact = new TwoWayAStar(shared);
    AnytimeSearch anytime = new AnytimeSearch(shared);
    while (budget.bytesLeft() > keptForTheProof) {
      long before = budget.stepsUsed();
      Optional<Outcome> outcome = exact.advance(STEPS_PER_TURN);
      if (outcome.isPresent()) {
        return outcome.get();
      }
      long used = budget.stepsUsed() - before;
      anytime.advance(shared.hasSolution() ? used / PROOF_SHARE : used);
    }
    anytime.forget();
    return exact.advance(Long.MAX_VALUE / 2).orElseThrow();
  }

  /**
   * The proof has run out of memory, and left all of it for finding solutions. False if there are
   * none.
   */
  private static boolean improveAlone(SharedSolve shared) {
    AnytimeSearch anytime = new AnytimeSearch(shared);
    while (!anytime.isDone() && !shared.search.bounds().areClosed()) {
      anytime.advance(STEPS_PER_TURN);
    }
    return shared.hasSolution();
  }
}
