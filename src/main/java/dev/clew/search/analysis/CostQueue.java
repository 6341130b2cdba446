package dev.clew.search.analysis;

import dev.clew.search.budget.Budget;
import dev.clew.search.store.PagedHeap;
import dev.clew.search.store.PagedLongs;
import org.jspecify.annotations.Nullable;

/**
 * Hands out ids cheapest first. Where every move costs 1 they come in that order, and need no heap.
 */
final class CostQueue {
  private final @Nullable PagedHeap heap;

  /** Used where there is no heap: {@code | cost: 32 | id: 32 |}. */
  private final PagedLongs queue;

  private int head;
  private int tail;

  CostQueue(boolean weighted, Budget budget) {
    heap = weighted ? new PagedHeap(budget) : null;
    queue = new PagedLongs(budget);
  }

  void add(long cost, int id) {
    if (heap == null) {
      queue.set(tail++, cost << 32 | id);
    } else {
      heap.add(cost, id);
    }
  }

  boolean isEmpty() {
    return heap == null ? head == tail : heap.isEmpty();
  }

  long leastCost() {
    return heap == null ? queue.get(head) >>> 32 : heap.leastKey();
  }

  int removeLeast() {
    return (int) (heap == null ? queue.get(head++) : heap.removeLeast());
  }
}
