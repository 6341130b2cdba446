package dev.clew.search;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** States spreading from an origin, one depth at a time. */
final class Wave {
  /** The most states expanded between two looks for what is wanted. */
  private static final int LONGEST_RUN = 256;

  private final StateSpace space;
  private final Search search;
  private final Layers layers;
  private final long[] candidate;
  private int depth;
  private int reached = 1;

  Wave(StateSpace space, long[] origin, Search search) {
    this.space = space;
    this.search = search;
    this.layers = Layers.of(space, origin, search);
    this.candidate = new long[space.words()];
  }

  /** Reaches the next depth, or stops early at this state and returns it. */
  long @Nullable [] advanceTo(long[] goal) {
    return advance(firstNew -> layers.hasReached(goal) ? goal : null);
  }

  /** Reaches the next depth, or stops early at the first state that is wanted and returns it. */
  long @Nullable [] advanceUntil(Predicate<long[]> wanted) {
    return advance(
        firstNew -> {
          for (int place = firstNew; place < layers.newestSize(); place++) {
            layers.readNewest(place, candidate);
            if (wanted.test(candidate)) {
              return candidate;
            }
          }
          return null;
        });
  }

  private interface Lookout {
    long @Nullable [] find(int firstNew);
  }

  private long @Nullable [] advance(Lookout lookout) {
    int size = layers.newestSize();
    layers.deepen();
    depth++;
    // Short runs in a small search, so that it counts hardly a state more than it needed.
    int run = Math.min(LONGEST_RUN, 1 + reached / 64);
    for (int from = 0; from < size; from += run) {
      int firstNew = layers.newestSize();
      layers.expand(from, Math.min(size, from + run));
      long[] found = lookout.find(firstNew);
      if (found != null) {
        return found;
      }
    }
    reached += layers.newestSize();
    return null;
  }

  /** Sure only for the last two depths. */
  boolean hasReached(long[] state) {
    return layers.hasReached(state);
  }

  /** The moves between the origin and a state at the deepest depth, in either direction. */
  int[] trace(long[] deepest, boolean fromOrigin) {
    int[] moves = search.newMoves(depth);
    Successors children = new Successors(space);
    long[] state = deepest.clone();
    long[] deeper = deepest.clone();
    int count = space.expand(state, children);
    for (int nearer = depth - 1; nearer >= 0; nearer--) {
      int child = layers.neighbourAt(nearer, children, count);
      int back = children.moves[child];
      long[] spare = deeper;
      deeper = state;
      state = spare;
      System.arraycopy(children.states, child * state.length, state, 0, state.length);
      count = space.expand(state, children);
      search.spend(count);
      moves[fromOrigin ? nearer : depth - 1 - nearer] = fromOrigin ? children.moveTo(deeper) : back;
    }
    return moves;
  }

  int depth() {
    return depth;
  }

  int frontSize() {
    return layers.newestSize();
  }
}
