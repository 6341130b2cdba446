package dev.clew.puzzle.sokoban.solver;

import dev.clew.puzzle.sokoban.board.Heading;
import dev.clew.search.budget.Budget;
import dev.clew.search.store.HashedIndex;
import dev.clew.search.store.PagedLongs;

/**
 * Numbers the sets of boxes that a search meets. A matching bound does not depend on the player, so
 * it is worked out once for a set and kept here.
 *
 * <pre>
 * word 0:  | bound toward the start, plus 1: 32 | bound toward the goal, plus 1: 32 |
 * word 1:  | the set's newest node |
 * </pre>
 */
final class BoxSets {
  static final int UNKNOWN = -1;

  private final HashedIndex index;
  private final PagedLongs facts;

  BoxSets(int words, Budget budget) {
    index = new HashedIndex(words, budget);
    facts = new PagedLongs(budget);
  }

  int idOf(long[] boxes) {
    return index.idOf(boxes, 0);
  }

  void read(int set, long[] into) {
    index.read(set, into);
  }

  int bound(int set, Heading toward) {
    return (int) (facts.get(2 * set) >>> (Integer.SIZE * toward.side())) - 1;
  }

  /** For a bound that is still {@link #UNKNOWN}. */
  void setBound(int set, Heading toward, int bound) {
    facts.set(2 * set, facts.get(2 * set) | (bound + 1L) << (Integer.SIZE * toward.side()));
  }

  int newestNode(int set) {
    return (int) facts.get(2 * set + 1);
  }

  void setNewestNode(int set, int node) {
    facts.set(2 * set + 1, node);
  }
}
