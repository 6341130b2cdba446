package dev.clew.search.frontier;

import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.store.HashedIndex;
import dev.clew.search.store.PagedLongs;
import dev.clew.search.store.StateIndex;
import dev.clew.search.store.StateSet;

/**
 * Layers of a hashed space. The queue keeps every state, and a layer is a run of it. Only the last
 * three layers can hold a child, so only they need be in the set, which stays small.
 */
final class HashedLayers implements Layers {
  /** Expanding and keeping a state costs about as much as this many children. */
  private static final int STATE_STEPS = 8;

  private final StateSpace space;
  private final Search search;
  private final int words;
  private final PagedLongs queue;
  private final PagedLongs firstAtDepth;
  private final StateSet recent;

  /** By place in its layer, the move that first reached each state. */
  private PagedLongs movesToFront;

  private PagedLongs movesToNewest;

  /** Children are gathered, with their moves, so that they can be looked up together. */
  private final long[] gathered;

  private final int[] gatheredMoves;
  private final long[] reread;
  private final int[] added;
  private final Successors children;
  private final long[] state;
  private int size = 1;
  private int depth;

  HashedLayers(StateSpace space, long[] origin, Search search) {
    this.space = space;
    this.search = search;
    this.words = space.words();
    this.queue = new PagedLongs(search.budget());
    this.firstAtDepth = new PagedLongs(search.budget());
    this.movesToFront = new PagedLongs(search.budget());
    this.movesToNewest = new PagedLongs(search.budget());
    this.gatheredMoves = new int[BATCH + space.maxBranching()];
    this.gathered = new long[gatheredMoves.length * words];
    this.added = new int[gatheredMoves.length];
    this.reread = new long[BATCH * words];
    this.recent = new StateSet(words, added.length, search.budget());
    this.children = new Successors(space);
    this.state = new long[words];
    queue.write(0, origin, 0, words);
    movesToNewest.set(0, StateSpace.NO_MOVE);
    recent.addAll(origin, 1, added);
  }

  @Override
  public void deepen() {
    firstAtDepth.set(++depth, size);
    PagedLongs spent = movesToFront;
    movesToFront = movesToNewest;
    movesToNewest = spent;
  }

  @Override
  public void expand(int from, int to) {
    int first = firstAt(depth - 1);
    int count = 0;
    for (int place = from; place < to; place++) {
      queue.read((first + place) * words, state);
      int more = space.expandAfter((int) movesToFront.get(place), state, children);
      search.countExpansions(1, STATE_STEPS + more);
      System.arraycopy(children.states, 0, gathered, count * words, more * words);
      System.arraycopy(children.moves, 0, gatheredMoves, count, more);
      count += more;
      if (count >= BATCH || place == to - 1) {
        reachGathered(count);
        count = 0;
      }
    }
  }

  private void reachGathered(int count) {
    if (!recent.hasRoomFor(count)) {
      forgetOldLayers(count);
    }
    int fresh = recent.addAll(gathered, count, added);
    int first = firstAt(depth);
    for (int child = 0; child < fresh; child++, size++) {
      movesToNewest.set(size - first, gatheredMoves[added[child]]);
      queue.write(size * words, gathered, added[child] * words, words);
    }
  }

  private void forgetOldLayers(int coming) {
    int oldest = firstAt(Math.max(0, depth - 2));
    recent.clearFor(size - oldest + coming);
    for (int from = oldest; from < size; from += BATCH) {
      int count = Math.min(BATCH, size - from);
      queue.read(from * words, reread, count * words);
      recent.addAll(reread, count, added);
      search.budget().spend(count);
    }
  }

  @Override
  public int newestSize() {
    return size - firstAt(depth);
  }

  @Override
  public void readNewest(int from, int count, long[] into) {
    queue.read((firstAt(depth) + from) * words, into, count * words);
  }

  @Override
  public int firstReached(long[] states, int count) {
    return recent.firstHeld(states, count);
  }

  /**
   * Old layers have left the set, so this one is read through. That costs far less than it cost to
   * fill the layer.
   */
  @Override
  public int neighbourAt(int wanted, Successors neighbours, int count) {
    return search.budget().scoped(() -> firstIn(wanted, neighbours, count));
  }

  private int firstIn(int wanted, Successors neighbours, int count) {
    HashedIndex among = new HashedIndex(space.words(), search.budget());
    // Two moves may lead to one state, so an id is not always its neighbour's place.
    int[] neighbourOf = new int[count];
    for (int neighbour = count - 1; neighbour >= 0; neighbour--) {
      neighbourOf[among.idOf(neighbours.states, neighbour * words)] = neighbour;
    }
    int found = StateIndex.ABSENT;
    for (int place = firstAt(wanted); found == StateIndex.ABSENT; place++) {
      queue.read(place * words, state);
      found = among.find(state, 0);
      search.budget().spend(1);
    }
    return neighbourOf[found];
  }

  private int firstAt(int layer) {
    return (int) firstAtDepth.get(layer);
  }
}
