package dev.clew.search.frontier;

import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;

/**
 * A breadth-first search's queue and marks, kept as layers of equal depth. Moves can be taken back,
 * so a child is at most one layer from its parent, and no parents need be stored. The <i>front</i>
 * is the layer being expanded, and its children go into the <i>newest</i> layer.
 */
sealed interface Layers permits DenseLayers, HashedLayers {
  /** How many states are worth looking up together. */
  int BATCH = 128;

  /** The origin is the newest layer. */
  static Layers of(StateSpace space, long[] origin, Search search) {
    return space.denseSize() > 0
        ? new DenseLayers(space, origin, search)
        : new HashedLayers(space, origin, search);
  }

  /** Makes the newest layer the front, and begins an empty one. */
  void deepen();

  /** Adds to the newest layer the children, not yet reached, of a run of the front's states. */
  void expand(int from, int to);

  int newestSize();

  void readNewest(int from, int count, long[] into);

  /**
   * The first of up to {@link #BATCH} states that has been reached, or else their count. It may
   * miss a state in a layer older than the front.
   */
  int firstReached(long[] states, int count);

  /** Which of the neighbours of a state one layer deeper is at this depth. */
  int neighbourAt(int depth, Successors neighbours, int count);
}
