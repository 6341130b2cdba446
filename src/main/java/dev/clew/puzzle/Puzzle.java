package dev.clew.puzzle;

import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.tables.Tables;
import java.util.Optional;

/**
 * A checked puzzle of any kind: its rules, a start and a goal. A move is an int in the kind's own
 * code, the same in {@link #solve} as in {@link #space}, and its name depends on that code alone.
 */
public interface Puzzle {
  /** The {@code auto} method: the fastest exact one, with whatever proofs it needs. */
  Outcome solve(Search search, Tables tables);

  /** The puzzle for the general algorithms, and for replaying moves. */
  StateSpace space(Search search);

  /**
   * A cheap proof that there is no solution, tried before a general algorithm so that none searches
   * in vain until time runs out.
   */
  Optional<String> whyUnsolvable(Search search);

  /** The kind's last word on a general algorithm's outcome, where its space rounds costs. */
  default Outcome confirm(Outcome found, Search search) {
    return found;
  }

  String nameOf(int move);

  /** Whether a player who wrote this name meant this move. */
  default boolean isNamed(int move, String name) {
    return nameOf(move).equalsIgnoreCase(name);
  }

  /** The same puzzle, begun at a state of its {@link #space}. */
  Puzzle startingAt(long[] state);

  /** Why no move of this name can be made from the start, in words for the player. */
  String whyIllegal(String move);

  /** What a picture of these moves from the start shows. */
  Scene scene(int[] moves);

  /** Present where moves differ in cost. */
  default Optional<Weights> weights() {
    return Optional.empty();
  }

  /** Turns a weighted puzzle's whole-number costs back into the user's. */
  interface Weights {
    /** The cost of legal moves from the start. */
    double costOf(int[] moves);

    /** A lower bound that a search proved, in the user's units and still a lower bound. */
    double bound(long proved);
  }
}
