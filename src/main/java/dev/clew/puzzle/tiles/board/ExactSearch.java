package dev.clew.puzzle.tiles.board;

import dev.clew.search.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * A search for the shortest solution of a solvable board, run a slice at a time so that other work
 * can go between. It starts from the bound already proved, and records each one that it proves.
 *
 * <p>Of all the shortest solutions, each of these finds the same one: the first, when solutions are
 * sorted by the blank's directions. So the answer does not depend on which tables are present.
 */
public interface ExactSearch {
  /** Expands about this many states more. Null while the question is still open. */
  @Nullable Outcome advance(long states);
}
