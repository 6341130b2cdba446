package dev.clew.search.frontier;

import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A breadth-first search of a reversible space, which its caller advances one depth at a time. */
public final class BfsFrontier {
  /** The most states expanded before the new ones are checked for a goal or a meeting. */
  private static final int LONGEST_RUN = 256;

  private final StateSpace space;
  private final Search search;
  private final Layers layers;
  private final int words;
  private final long[] candidates;
  private int depth;
  private int reached = 1;

  public BfsFrontier(StateSpace space, long[] origin, Search search) {
    this.space = space;
    this.search = search;
    this.layers = Layers.of(space, origin, search);
    this.words = space.words();
    this.candidates = new long[Layers.BATCH * words];
  }

  /** Reaches the next depth, or stops early at this state and returns it. */
  public long @Nullable [] advanceTo(long[] goal) {
    return advance(firstNew -> layers.firstReached(goal, 1) == 0 ? goal : null);
  }

  /** Reaches the next depth, or stops early at the first of several goals and returns it. */
  public long @Nullable [] advanceToAnyGoal() {
    return advance(firstNew -> pickNewest(firstNew, this::firstGoal));
  }

  /** Reaches the next depth, or stops early at a state in the other's frontier and returns it. */
  public long @Nullable [] advanceToMeet(BfsFrontier other) {
    return advance(firstNew -> pickNewest(firstNew, other.layers::firstReached));
  }

  private int firstGoal(long[] states, int count) {
    int state = 0;
    while (state < count && !space.isGoal(states, state * words)) {
      state++;
    }
    return state;
  }

  private interface Picker {
    /** The first of the states that is wanted, or else their count. */
    int first(long[] states, int count);
  }

  private long @Nullable [] pickNewest(int firstNew, Picker picker) {
    for (int from = firstNew; from < layers.newestSize(); from += Layers.BATCH) {
      int count = Math.min(Layers.BATCH, layers.newestSize() - from);
      layers.readNewest(from, count, candidates);
      int picked = picker.first(candidates, count);
      if (picked < count) {
        return Arrays.copyOfRange(candidates, picked * words, (picked + 1) * words);
      }
    }
    return null;
  }

  private interface Target {
    /** A wanted state in the newest layer, from this place on, or null. */
    long @Nullable [] find(int firstNew);
  }

  private long @Nullable [] advance(Target target) {
    int size = size();
    layers.deepen();
    depth++;
    // A small search checks after every state, so that it reports no needless expansions.
    int run = Math.min(LONGEST_RUN, 1 + reached / 64);
    for (int from = 0; from < size; from += run) {
      int firstNew = layers.newestSize();
      layers.expand(from, Math.min(size, from + run));
      long[] found = target.find(firstNew);
      if (found != null) {
        return found;
      }
    }
    reached += layers.newestSize();
    return null;
  }

  /** The moves between the origin and a state at the deepest depth, in either direction. */
  public int[] trace(long[] deepest, boolean fromOrigin) {
    int[] moves = search.budget().newInts(depth);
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
      search.budget().spend(count);
      moves[fromOrigin ? nearer : depth - 1 - nearer] =
          fromOrigin ? children.moveTo(deeper, count) : back;
    }
    return moves;
  }

  public int depth() {
    return depth;
  }

  public int size() {
    return layers.newestSize();
  }
}
