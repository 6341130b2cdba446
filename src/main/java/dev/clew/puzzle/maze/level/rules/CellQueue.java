package dev.clew.puzzle.maze.level.rules;

import dev.clew.search.budget.Budget;
import dev.clew.search.store.PagedHeap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The frontier of Dijkstra's algorithm over a level's cells. Where all cells cost the same it is
 * just two lists, one distance and the next, as in breadth-first search.
 */
public final class CellQueue {
  private final Budget budget;
  private final @Nullable PagedHeap heap;
  private int[] current = new int[16];
  private int[] next = new int[16];
  private int currentSize;
  private int nextSize;
  private int head;
  private long nextDistance;
  private long distance;

  public CellQueue(LevelMap map, Budget budget) {
    this.budget = budget;
    this.heap = map.grid.isUniform() ? null : new PagedHeap(budget);
  }

  public void add(int cell, long cellDistance) {
    if (heap != null) {
      heap.add(cellDistance, cell);
      budget.spend(4);
      return;
    }
    if (nextSize == next.length) {
      budget.reserve((long) nextSize * Integer.BYTES);
      next = Arrays.copyOf(next, 2 * nextSize);
    }
    next[nextSize++] = cell;
    nextDistance = cellDistance;
  }

  public boolean isEmpty() {
    return heap != null ? heap.isEmpty() : head == currentSize && nextSize == 0;
  }

  /** Takes a nearest cell. */
  public int remove() {
    if (heap != null) {
      distance = heap.leastKey();
      return (int) heap.removeLeast();
    }
    if (head == currentSize) {
      int[] spare = current;
      current = next;
      next = spare;
      currentSize = nextSize;
      head = 0;
      nextSize = 0;
      distance = nextDistance;
    }
    return current[head++];
  }

  /** Of the cell last removed. */
  public long distance() {
    return distance;
  }

  public void clear() {
    while (!isEmpty()) {
      remove();
    }
  }
}
