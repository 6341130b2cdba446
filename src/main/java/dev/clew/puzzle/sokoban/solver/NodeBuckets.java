package dev.clew.puzzle.sokoban.solver;

import dev.clew.search.budget.Budget;
import dev.clew.search.store.PagedLongs;

/**
 * A queue of nodes with a stack for each key. The newest node of the least key leaves first, so a
 * search goes deep among equal keys, and mostly works on memory that is still in the processor's
 * cache.
 *
 * <pre>
 * link:  | the link below it, or the next free one: 32 | node: 32 |
 * </pre>
 */
final class NodeBuckets {
  private static final int NO_LINK = 0;

  /** By key, the link on top of its stack. */
  private final PagedLongs tops;

  private final PagedLongs links;
  private int linksMade;
  private int free = NO_LINK;
  private int leastKey = Integer.MAX_VALUE;
  private int size;

  NodeBuckets(Budget budget) {
    tops = new PagedLongs(budget);
    links = new PagedLongs(budget);
  }

  int size() {
    return size;
  }

  void add(int key, int node) {
    int link = free == NO_LINK ? ++linksMade : free;
    free = (int) (links.get(link) >>> Integer.SIZE);
    links.set(link, tops.get(key) << Integer.SIZE | node);
    tops.set(key, link);
    leastKey = Math.min(leastKey, key);
    size++;
  }

  /** For a queue that is not empty. */
  int leastKey() {
    while (tops.get(leastKey) == NO_LINK) {
      leastKey++;
    }
    return leastKey;
  }

  int removeLeast() {
    int link = (int) tops.get(leastKey());
    long removed = links.get(link);
    tops.set(leastKey, removed >>> Integer.SIZE);
    links.set(link, (long) free << Integer.SIZE);
    free = link;
    size--;
    return (int) removed;
  }
}
