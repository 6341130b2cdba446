package dev.clew.search;

import dev.clew.search.budget.Limit;

/** How a search ended. Only {@link Stopped} leaves the question open. */
public sealed interface Outcome {
  /** Moves that reach the goal, in the puzzle's own code. */
  @SuppressWarnings("ArrayRecordComponent") // Millions of moves; never compared or changed.
  record Solved(int[] moves, boolean optimal) implements Outcome {}

  /** Proved: no solution of any length. */
  record Unsolvable(String reason) implements Outcome {}

  /** Proved: no solution within {@link Bounds#maxMoves}. */
  record OverMaxMoves() implements Outcome {}

  /** A limit ended the search. Its {@link Bounds} hold what was proved and found by then. */
  record Stopped(Limit limit) implements Outcome {}

  static Outcome optimal(int[] moves) {
    return new Solved(moves, true);
  }

  /** For a search that has seen every state that it could reach, and no goal. */
  static Outcome exhausted() {
    return new Unsolvable("every reachable position was searched, and none joins start to goal");
  }
}
