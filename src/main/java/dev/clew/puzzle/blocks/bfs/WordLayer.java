package dev.clew.puzzle.blocks.bfs;

import dev.clew.search.budget.Budget;
import java.util.Arrays;

/** The states at one depth of {@link OneWordBfs}. A later depth reuses the arrays. */
final class WordLayer {
  private static final int BYTES_PER_STATE = 3 * Long.BYTES + Integer.BYTES;

  long[] states = {};

  /** Each state's mirror image, or the state itself where the puzzle has no symmetry. */
  long[] images = {};

  long[] masks = {};

  /** For each state, its parent's index in the layer before. */
  int[] parents = {};

  int size;

  void makeRoom(int more, Budget budget) {
    if (size + more > states.length) {
      int capacity = 2 * (size + more);
      budget.reserve((long) capacity * BYTES_PER_STATE);
      budget.release((long) states.length * BYTES_PER_STATE);
      states = Arrays.copyOf(states, capacity);
      images = Arrays.copyOf(images, capacity);
      masks = Arrays.copyOf(masks, capacity);
      parents = Arrays.copyOf(parents, capacity);
    }
  }
}
