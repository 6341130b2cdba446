package dev.clew.puzzle.blocks.space;

import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Breadth-first search for puzzles whose state is one word, in flat arrays. It prunes in two ways,
 * and neither loses a shortest solution:
 *
 * <ul>
 *   <li>It does not move a block twice running, where one move could have done both.
 *   <li>It drops a state whose mirror image it has seen. The queue holds states as they were
 *       reached, so the solution needs no turning back.
 * </ul>
 */
public final class OneWordBfs {
  /** About a million states. Flat arrays that are larger take too long to copy. */
  private static final long MOST_STEPS = 8_000_000;

  private static final int STEPS_PER_STATE = 6;
  private static final int FIRST_CAPACITY = 1024;
  private static final int SLOTS_PER_STATE = 2;

  private final PlacementSpace space;
  private final Search search;
  private final @Nullable Reflection reflection;

  private long[] queue = {};
  private int[] parents = {};
  private int size;

  /** An open-addressed set. No state is 0, so that marks a free slot. */
  private long[] seen = {};

  private OneWordBfs(PlacementSpace space, Search search) {
    this.space = space;
    this.search = search;
    reflection = Reflection.of(space);
  }

  /** Empty where the states are longer than a word, or too many. */
  public static Optional<Outcome> trySolving(BlocksSpace space, Search search) {
    return space instanceof PlacementSpace packed && packed.words == 1
        ? search.budget().tryFor(MOST_STEPS, () -> new OneWordBfs(packed, search).run())
        : Optional.empty();
  }

  private Outcome run() {
    search.using(reflection == null ? "bit-bfs" : "bit-bfs-mirror");
    int room = space.maxBranching();
    grow(Math.max(FIRST_CAPACITY, 2 * Integer.highestOneBit(room)));
    queue[0] = space.start()[0];
    int found = keepNew(0, 1);
    long[] state = new long[1];
    for (int node = 0, depth = 0, layerEnd = 0; found < 0; node++) {
      if (node == size) {
        return Outcome.exhausted();
      }
      if (node == layerEnd) {
        layerEnd = size;
        if (search.bounds().rulesOut(++depth)) {
          return new Outcome.OverMaxMoves();
        }
      }
      if (size + room > queue.length) {
        grow(4 * queue.length);
      }
      found = expand(node, state);
    }
    return Outcome.optimal(movesTo(found));
  }

  private int expand(int node, long[] state) {
    state[0] = queue[node];
    long movers = space.movesMerge ? state[0] & queue[parents[node]] : state[0];
    search.countExpansions(1, STEPS_PER_STATE);
    return keepNew(node, space.slide(state, 0, movers, queue, size));
  }

  /**
   * Of the children written past the queue's end, keeps those that are new.
   *
   * @return the node of a goal among them, or -1
   */
  private int keepNew(int parent, int end) {
    long goal = space.goalBits[0];
    int tail = size;
    for (int child = tail; child < end; child++) {
      long state = queue[child];
      queue[tail] = state;
      parents[tail] = parent;
      if ((state & goal) == goal) {
        return tail;
      }
      tail += add(state);
    }
    size = tail;
    return -1;
  }

  /** Returns 1 if the state is new, else 0. That is hard to predict, so no branch depends on it. */
  private int add(long state) {
    long key = reflection == null ? state : reflection.canonical(state);
    long[] slots = seen;
    int mask = slots.length - 1;
    long mixed = key * 0x9E3779B97F4A7C15L;
    int slot = (int) (((mixed ^ mixed >>> 32) * 0x9E3779B97F4A7C15L) >>> 40) & mask;
    long held = slots[slot];
    while ((signIfAny(held) & signIfAny(held ^ key)) < 0) {
      slot = (slot + 1) & mask;
      held = slots[slot];
    }
    slots[slot] = key;
    return (int) (~signIfAny(held) >>> 63);
  }

  /** Negative unless the word is 0. */
  private static long signIfAny(long word) {
    return word | -word;
  }

  private void grow(int capacity) {
    Budget budget = search.budget();
    long bytesPerState = Long.BYTES + Integer.BYTES + SLOTS_PER_STATE * Long.BYTES;
    budget.reserve(capacity * bytesPerState);
    budget.release(queue.length * bytesPerState);
    queue = Arrays.copyOf(queue, capacity);
    parents = Arrays.copyOf(parents, capacity);
    seen = new long[SLOTS_PER_STATE * capacity];
    for (int node = 0; node < size; node++) {
      add(queue[node]);
      budget.spend(1);
    }
  }

  private int[] movesTo(int goal) {
    int length = 0;
    for (int node = goal; node != 0; node = parents[node]) {
      length++;
    }
    int[] moves = new int[length];
    for (int node = goal; node != 0; node = parents[node]) {
      moves[--length] = space.moveBetween(queue[parents[node]], queue[node], 0);
    }
    return moves;
  }
}
