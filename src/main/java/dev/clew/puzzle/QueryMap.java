package dev.clew.puzzle;

import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import org.jspecify.annotations.Nullable;

/** A map that was read once, to answer a request's {@code queries}. One thread uses it. */
public interface QueryMap {
  /** The map with one query's start and goals. It throws {@link InvalidInput} at a mistake. */
  Puzzle puzzleFor(Field query);

  /**
   * An optimal solution, from whatever the queries so far have made it worth preparing. What is
   * prepared stays reserved, so this must not be called within {@link Budget#scoped}.
   *
   * @param puzzle from {@link #puzzleFor}
   * @param queriesLeft this one included
   * @return null where the puzzle is to be solved alone, as one with no solution is
   */
  @Nullable QueryPath route(Puzzle puzzle, int queriesLeft, Search search);

  /** Gives back the memory of what was prepared, and prepares no more. False if there was none. */
  boolean discardPreparation();

  /**
   * A solution that writes out its single moves only when it is asked to. The caller counts the
   * memory of what it keeps.
   */
  interface QueryPath {
    int length();

    double cost();

    /** As {@link GridWalk#cornersOf}. */
    int[] corners();

    int[] moves();
  }
}
