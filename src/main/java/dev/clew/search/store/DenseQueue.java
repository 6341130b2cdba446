package dev.clew.search.store;

import dev.clew.search.budget.Budget;
import java.util.Arrays;

/**
 * Two layers of a breadth-first search over states that are small numbers, and a mark for every
 * state. The fields are open so that a space can expand a layer in one tight loop of its own.
 */
public final class DenseQueue {
  /** By state: zero where it has not been reached, negative where the number is no state. */
  public final byte[] marks;

  /** The layer being expanded. */
  public int[] front = new int[16];

  /** The layer being filled: {@link #size} states, each marked with {@link #mark}. */
  public int[] newest = new int[16];

  public int size;
  public byte mark;

  /** By place in its layer, the move that first reached each state. A space may ignore them. */
  public int[] movesToFront = new int[16];

  private int[] movesToNewest = new int[16];
  private final Budget budget;

  public DenseQueue(int states, Budget budget) {
    this.budget = budget;
    budget.reserve(states);
    this.marks = new byte[states];
  }

  /** Puts a state in the newest layer, unless it has been reached before. */
  public void reach(int state, int move) {
    movesToNewest[size] = move;
    size = reach(state, marks, mark, newest, size);
  }

  /** The same, for a loop that keeps the fields in local variables. Returns the new size. */
  public static int reach(int state, byte[] marks, byte mark, int[] newest, int size) {
    if (marks[state] != 0) {
      return size;
    }
    marks[state] = mark;
    newest[size] = state;
    return size + 1;
  }

  /** Makes the newest layer the front, and begins an empty one. */
  public void swapLayers() {
    int[] spent = front;
    front = newest;
    newest = spent;
    spent = movesToFront;
    movesToFront = movesToNewest;
    movesToNewest = spent;
    size = 0;
  }

  public void makeRoomFor(int more) {
    int most = size + more;
    if (most >= newest.length) {
      budget.reserve((2L * most - newest.length) * 2 * Integer.BYTES);
      newest = Arrays.copyOf(newest, 2 * most);
      movesToNewest = Arrays.copyOf(movesToNewest, 2 * most);
    }
  }
}
