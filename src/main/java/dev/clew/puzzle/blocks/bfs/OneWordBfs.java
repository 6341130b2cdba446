package dev.clew.puzzle.blocks.bfs;

import dev.clew.puzzle.blocks.space.BlocksSpace;
import dev.clew.puzzle.blocks.space.ChildWords;
import dev.clew.puzzle.blocks.space.PlacementSpace;
import dev.clew.puzzle.blocks.space.Reflection;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Breadth-first search for puzzles whose state is one word, in flat arrays. Beside the space's own
 * pruning, it drops a state whose mirror image it has seen. A layer holds states as they were
 * reached, and not their images, so the solution needs no mirroring.
 */
public final class OneWordBfs {

  private static final int STEPS_PER_STATE = 4;

  /** Children are looked up so many at a time, in a loop with no branch that is hard to predict. */
  private static final int BATCH = 128;

  private final PlacementSpace space;
  private final Search search;
  private final @Nullable Reflection reflection;
  private final RecentStates recent;
  private final ChildWords children;
  private final long[] childImages;
  private final int[] fresh;
  private final long[] state = new long[1];

  // A child of the front can only be in one of these three.
  private WordLayer behind = new WordLayer();
  private WordLayer front = new WordLayer();
  private WordLayer next = new WordLayer();

  // What is kept of every layer, to find the way back.
  private final List<long[]> statesByDepth = new ArrayList<>();
  private final List<int[]> parentsByDepth = new ArrayList<>();

  private OneWordBfs(PlacementSpace space, Search search) {
    this.space = space;
    this.search = search;
    reflection = Reflection.of(space);
    search.using(reflection == null ? "bit-bfs" : "bit-bfs-mirror");
    recent = new RecentStates(search.budget());
    children = new ChildWords(BATCH + space.maxBranching());
    childImages = new long[children.words.length];
    fresh = new int[children.words.length];
  }

  public static boolean suits(BlocksSpace space) {
    return space instanceof PlacementSpace && space.words() == 1 && !space.hopeless;
  }

  /** For a space that it {@link #suits}. */
  public static Outcome solve(BlocksSpace space, Search search) {
    return new OneWordBfs((PlacementSpace) space, search).run();
  }

  private Outcome run() {
    next.makeRoom(1, search.budget());
    next.states[0] = space.start()[0];
    next.images[0] = reflection == null ? next.states[0] : reflection.imageOf(next.states[0]);
    next.size = 1;
    boolean found = space.isGoal(next.states, 0);
    while (!found) {
      if (next.size == 0) {
        return Outcome.exhausted();
      }
      deepen();
      if (search.bounds().rulesOut(statesByDepth.size())) {
        return new Outcome.OverMaxMoves();
      }
      for (int parent = 0; parent < front.size && !found; found = keepNew()) {
        parent = gather(parent);
      }
    }
    return Outcome.optimal(movesToNewest());
  }

  private void deepen() {
    search.budget().reserve((long) next.size * (Long.BYTES + Integer.BYTES));
    statesByDepth.add(Arrays.copyOf(next.states, next.size));
    parentsByDepth.add(Arrays.copyOf(next.parents, next.size));
    WordLayer spare = behind;
    behind = front;
    front = next;
    next = spare;
    next.size = 0;
  }

  /** Expands the front from this index until there is a batch of children; returns where it got. */
  private int gather(int first) {
    children.count = 0;
    int parent = first;
    for (; parent < front.size && children.count < BATCH; parent++) {
      state[0] = front.states[parent];
      children.parent = parent;
      space.slide(state, 0, front.masks[parent], children);
    }
    search.countExpansions(parent - first, (long) STEPS_PER_STATE * (parent - first));
    return parent;
  }

  /** Adds the new children to the next layer. It stops, and returns true, after adding a goal. */
  private boolean keepNew() {
    next.makeRoom(children.count, search.budget());
    if (!recent.hasRoomFor(children.count)) {
      recent.refill(children.count, behind, front, next);
    }
    long[] reached = children.words;
    long[] images = reflection == null ? reached : reflectChildren(reflection);
    int count = recent.addAll(reached, images, children.count, fresh);
    long goal = space.goalBits[0];
    for (int index = 0; index < count; index++) {
      int child = fresh[index];
      int at = next.size++;
      next.states[at] = reached[child];
      next.images[at] = images[child];
      next.masks[at] = children.masks[child];
      next.parents[at] = children.parents[child];
      if ((reached[child] & goal) == goal) {
        return true;
      }
    }
    return false;
  }

  private long[] reflectChildren(Reflection mirror) {
    for (int child = 0; child < children.count; child++) {
      int parent = children.parents[child];
      long changed = children.words[child] ^ front.states[parent];
      childImages[child] = front.images[parent] ^ mirror.imageOfMove(changed);
    }
    return childImages;
  }

  private int[] movesToNewest() {
    int[] moves = new int[statesByDepth.size()];
    long after = next.states[next.size - 1];
    int parent = next.parents[next.size - 1];
    for (int depth = moves.length - 1; depth >= 0; depth--) {
      long before = statesByDepth.get(depth)[parent];
      moves[depth] = space.moveBetween(before, after, 0);
      after = before;
      parent = parentsByDepth.get(depth)[parent];
    }
    return moves;
  }
}
