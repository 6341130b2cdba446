package dev.clew.search;

/**
 * States spreading from an origin, one depth at a time. A node is a place in the queue, which keeps
 * each state's id beside its parent's place.
 */
final class Wave implements SearchTree, StateTest {
  static final int NOT_FOUND = -1;

  private final StateSpace space;
  private final Search search;
  private final StateIndex index;
  private final PagedLongs queue;
  private final PagedLongs seen;
  private final Successors children;
  private final long[] state;
  private int previousFront;
  private int front;
  private int tail;
  private int depth;

  Wave(StateSpace space, long[] origin, Search search) {
    this.space = space;
    this.search = search;
    this.index = StateIndex.of(space, search);
    this.queue = new PagedLongs(search);
    this.seen = new PagedLongs(search);
    this.children = new Successors(space);
    this.state = new long[space.words()];
    enqueueIfNew(index.idOf(origin, 0), 0);
  }

  /**
   * Reaches the next depth, or stops at the first new state that is wanted and returns its node.
   */
  int advance(StateTest wanted) {
    // Moves can be taken back, so no child lies more than one depth behind its parent.
    index.retireBefore(idAt(previousFront));
    int end = tail;
    depth++;
    for (int node = front; node < end; node++) {
      if (expand(node, wanted)) {
        return tail - 1;
      }
    }
    previousFront = front;
    front = end;
    return NOT_FOUND;
  }

  private boolean expand(int node, StateTest wanted) {
    read(node, state);
    int count = space.expand(state, children);
    search.countExpansion(count);
    long[] states = children.states;
    for (int at = 0, words = state.length; at < count * words; at += words) {
      if (enqueueIfNew(index.idOf(states, at), node) && wanted.test(states, at)) {
        return true;
      }
    }
    return false;
  }

  private boolean enqueueIfNew(int id, int parent) {
    long bits = seen.get(id >>> 6);
    if ((bits & 1L << id) != 0) {
      return false;
    }
    seen.set(id >>> 6, bits | 1L << id);
    queue.set(tail++, (long) parent << 32 | id);
    return true;
  }

  /** Whether the wave has reached this state. Sure only for its last two depths. */
  @Override
  public boolean test(long[] states, int at) {
    int id = index.find(states, at);
    return id != StateIndex.ABSENT && (seen.get(id >>> 6) & 1L << id) != 0;
  }

  /** The node of a state that is known to be at the deepest depth. */
  int nodeOf(long[] known) {
    int id = index.find(known, 0);
    int node = front;
    while (idAt(node) != id) {
      node++;
      search.spend(1);
    }
    return node;
  }

  int depth() {
    return depth;
  }

  int frontSize() {
    return tail - front;
  }

  @Override
  public int parentOf(int node) {
    return (int) (queue.get(node) >>> 32);
  }

  @Override
  public void read(int node, long[] into) {
    index.read(idAt(node), into);
  }

  private int idAt(int node) {
    return (int) queue.get(node);
  }
}
