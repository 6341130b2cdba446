package dev.clew.search.analysis;

import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import java.util.List;

/**
 * How many optimal solutions there are, and how they begin.
 *
 * @param count {@link #MANY} means that many or more
 */
public record OptimalPaths(long count, List<Integer> firstMoves) {
  /** The largest whole number that every JSON reader holds exactly. */
  public static final long MANY = (1L << 53) - 1;

  /**
   * Counts in a space whose moves all cost something.
   *
   * @param optimum the known least cost, in the space's units
   */
  public static OptimalPaths in(StateSpace space, boolean weighted, long optimum, Search search) {
    return new PathCounter(space, weighted, optimum, search).count();
  }
}
