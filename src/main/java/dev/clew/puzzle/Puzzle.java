package dev.clew.puzzle;

import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.search.analysis.OptimalPaths;
import dev.clew.search.budget.Budget;
import dev.clew.tables.Tables;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A checked puzzle of any kind: its rules, a start and a goal. It does not change. A move is an int
 * in the kind's own code, the same in {@link #solve}, {@link #space} and {@link #newGame}.
 */
public interface Puzzle {
  // Solving.

  /** The {@code auto} method: the fastest exact one, with whatever proofs it needs. */
  Outcome solve(Search search, Tables tables);

  /**
   * The puzzle for the general algorithms and for analysis. It has every legal move once, and
   * prunes nothing, so its paths are the player's move sequences, one for one.
   */
  StateSpace space(Search search);

  /**
   * A cheap proof that there is no solution, tried before a general algorithm so that none searches
   * in vain until time runs out.
   */
  default Optional<String> whyUnsolvable(Search search) {
    return Optional.empty();
  }

  /**
   * Runs a named algorithm. A kind may give it a smaller space in which the same solutions are
   * best.
   */
  default Outcome solve(Algorithm algorithm, Search search) {
    return confirm(algorithm.solve(space(search), search), search);
  }

  /** Checks a general algorithm's outcome in exact arithmetic, for a space that rounds costs. */
  default Outcome confirm(Outcome found, Search search) {
    return found;
  }

  /** Present where moves differ in cost. */
  default Optional<Weights> weights() {
    return Optional.empty();
  }

  /** What legal moves from the start cost, or their number where there are no weights. */
  default double measureOf(int[] moves) {
    Optional<Weights> weights = weights();
    return weights.isPresent() ? weights.get().costOf(moves) : moves.length;
  }

  // Counting.

  /** False where some moves cost nothing, so that there are infinitely many optimal solutions. */
  default boolean hasCountableSolutions() {
    return weights().map(weights -> !weights.hasFreeMoves()).orElse(true);
  }

  /**
   * Counts the solutions that are as good as this optimal one. Empty where its cost is too high for
   * rounded costs to tell ties.
   */
  default Optional<OptimalPaths> optimalPaths(int[] solution, Search search, Tables tables) {
    boolean weighted = weights().isPresent();
    if (weighted && !weights().get().isExactUpTo(measureOf(solution))) {
      return Optional.empty();
    }
    StateSpace space = space(search);
    long optimum = weighted ? Successors.costOf(solution, space, search.budget()) : solution.length;
    return Optional.of(OptimalPaths.in(space, weighted, optimum, search));
  }

  // Playing.

  /** The names of legal moves from the start. */
  List<String> namesOf(int[] moves);

  Game newGame(Budget budget);

  /** Why no move of this name can be made from the start, in words for the player. */
  String whyIllegal(String move);

  /** What a picture of these moves from the start shows. */
  Scene scene(int[] moves);

  // Other starts.

  /** The same puzzle, begun at a state of its {@link #space}. */
  Puzzle startingAt(long[] state);

  /**
   * The same puzzle with its player and pieces placed anew, for {@code generate}. Each decision is
   * a call of {@code choose}, which takes the number of options and returns one of them, from 0.
   * The caller answers at random, or tries every series of answers. Every solvable start must come
   * from some series, so that trying them all proves that no start has a given par.
   *
   * @return null where the choices lead to no start, or to one that is surely unsolvable
   */
  @Nullable Puzzle withStart(IntUnaryOperator choose);

  /**
   * Like {@link #withStart}, but changes as little as the kind can. Small changes to a hard start
   * find harder ones, which are too rare to meet at random.
   */
  default @Nullable Puzzle withOnePieceMoved(IntUnaryOperator choose) {
    return withStart(choose);
  }

  /**
   * A request's {@code puzzle} for this start, as plain maps and lists.
   *
   * @param template the {@code puzzle} that was sent, which differs from this one only in its start
   */
  Map<String, Object> toRequest(Field template);

  /** Turns a weighted puzzle's whole-number costs back into the user's. */
  interface Weights {
    /** The cost of legal moves from the start. */
    double costOf(int[] moves);

    /** A lower bound that a search proved, in the user's units and still a lower bound. */
    default double bound(long proved) {
      return (double) proved;
    }

    /**
     * Whether, up to this cost in the user's units, the space's whole numbers order paths exactly
     * as their true costs do, ties included.
     */
    default boolean isExactUpTo(double cost) {
      return true;
    }

    default boolean hasFreeMoves() {
      return false;
    }
  }
}
