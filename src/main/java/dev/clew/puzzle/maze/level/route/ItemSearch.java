package dev.clew.puzzle.maze.level.route;

import static dev.clew.puzzle.maze.level.route.TourBound.NO_WAY;

import dev.clew.puzzle.maze.level.rules.LevelItems;
import dev.clew.search.Bounds;
import dev.clew.search.Search;
import dev.clew.search.store.HashedIndex;
import dev.clew.search.store.PagedHeap;
import dev.clew.search.store.PagedLongs;
import dev.clew.search.store.StateIndex;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/**
 * A* over an {@link ItemGraph}, for a solution that is better than the best so far. A state is a
 * node and the items taken.
 *
 * <p>It differs from the general A* in four ways. It can be paused. A state waits under a cheap
 * estimate, and gets the costly one only when its turn comes. A state is dropped if another
 * dominates it. And a weight above 1 on the heuristic finds a solution sooner, but not the best.
 */
final class ItemSearch {
  enum Ending {
    PAUSED,
    FOUND,
    /** Nothing is better than the best so far, or within the limit on moves. */
    NONE_BETTER,
    NO_SOLUTION
  }

  // What is known of a state takes three longs. Its link is its parent's id, plus these flags.
  private static final int COST = 0;
  private static final int ESTIMATE = 1;
  private static final int LINK = 2;
  private static final long ESTIMATED = 1L << 32;
  private static final long CLOSED = 1L << 33;

  private final ItemGraph graph;
  private final RouteHeuristic heuristic;
  private final double weight;
  private final Search search;
  private final HashedIndex index;
  private final PagedLongs known;
  private final PagedHeap frontier;
  private final long[] state = new long[2];
  private final long[] other = new long[2];
  private boolean wasCutOff;

  ItemSearch(ItemGraph graph, RouteHeuristic heuristic, long taken, double weight, Search search) {
    this.graph = graph;
    this.heuristic = heuristic;
    this.weight = weight;
    this.search = search;
    this.index = new HashedIndex(state.length, search.budget());
    this.known = new PagedLongs(search.budget());
    this.frontier = new PagedHeap(search.budget());
    reach(graph.start, taken, 0, 0, 0);
  }

  /** Goes on for some steps. If it finds a solution, it hands over the order of its items. */
  Ending run(long steps, Consumer<int[]> solution) {
    long began = search.budget().stepsUsed();
    while (!frontier.isEmpty()) {
      if (search.budget().stepsUsed() - began > steps) {
        return Ending.PAUSED;
      }
      long priority = frontier.leastKey();
      int id = (int) frontier.removeLeast();
      search.budget().spend(10);
      if ((get(id, LINK) & CLOSED) != 0 || priority != priorityOf(id)) {
        continue;
      }
      if (weight == 1) {
        search.bounds().proveAtLeast(Math.min(priority, cutoff()));
      }
      index.read(id, state);
      if (isHopeless(get(id, COST), get(id, ESTIMATE)) || isDominated(get(id, COST))) {
        continue;
      }
      if (state[0] == graph.goal) {
        solution.accept(itemsOnTheWayTo(id));
        return Ending.FOUND;
      }
      visit(id, (int) state[0], state[1]);
    }
    return wasCutOff ? Ending.NONE_BETTER : Ending.NO_SOLUTION;
  }

  private void visit(int id, int node, long taken) {
    long cost = get(id, COST);
    long enough = cutoff() - cost;
    long estimate = Math.max(get(id, ESTIMATE), heuristic.estimate(node, taken, enough));
    if (isHopeless(cost, estimate)) {
      return;
    }
    set(id, ESTIMATE, estimate);
    boolean mustWait = !frontier.isEmpty() && priorityOf(id) > frontier.leastKey();
    if (mustWait && (get(id, LINK) & ESTIMATED) == 0) {
      set(id, LINK, get(id, LINK) | ESTIMATED);
      enqueue(id);
      return;
    }
    set(id, LINK, get(id, LINK) | CLOSED);
    search.countExpansions(1, 0);
    graph.successors(
        node,
        taken,
        (to, leg) -> {
          long takenThere = to == graph.goal ? 0 : graph.takenAfter(to, taken);
          long left =
              to == graph.goal ? 0 : Math.max(estimate - leg, heuristic.estimateAt(to, taken));
          reach(to, takenThere, id, cost + leg, left);
        });
  }

  private void reach(int node, long taken, int parent, long cost, long estimate) {
    if (isHopeless(cost, estimate)) {
      return;
    }
    search.budget().spend(10);
    int fresh = index.size();
    other[0] = node;
    other[1] = taken;
    int id = index.idOf(other, 0);
    if (id == fresh || cost < get(id, COST)) {
      set(id, COST, cost);
      set(id, ESTIMATE, Math.max(estimate, get(id, ESTIMATE)));
      set(id, LINK, (get(id, LINK) & ESTIMATED) | parent);
      enqueue(id);
    }
  }

  private void enqueue(int id) {
    frontier.addNode(priorityOf(id), get(id, ESTIMATE), id);
  }

  private long priorityOf(int id) {
    return get(id, COST) + (long) (weight * get(id, ESTIMATE));
  }

  /** A solution that costs this much is of no use. */
  private long cutoff() {
    Bounds bounds = search.bounds();
    return Math.min(
        bounds.upper(), bounds.maxMoves() == Bounds.ANY_LENGTH ? NO_WAY : bounds.maxMoves() + 1L);
  }

  private boolean isHopeless(long cost, long estimate) {
    boolean hopeless = cost + estimate >= cutoff();
    // With no real cutoff, only a state with no solution is hopeless: where there is no tour, its
    // bound can grow past any number.
    wasCutOff |= hopeless && estimate < NO_WAY && cutoff() < NO_WAY;
    return hopeless;
  }

  /** Whether the same node has been reached as cheaply with one harmless item more. */
  private boolean isDominated(long cost) {
    other[0] = state[0];
    for (long rest = graph.harmless & ~state[1]; rest != 0; rest &= rest - 1) {
      other[1] = graph.takenAfter(LevelItems.first(rest), state[1]);
      int rival = index.find(other, 0);
      search.budget().spend(1);
      if (rival != StateIndex.ABSENT && get(rival, COST) <= cost) {
        return true;
      }
    }
    return false;
  }

  private int[] itemsOnTheWayTo(int end) {
    Deque<Integer> items = new ArrayDeque<>();
    for (int id = (int) get(end, LINK); id != 0; id = (int) get(id, LINK)) {
      index.read(id, other);
      items.addFirst((int) other[0]);
    }
    return items.stream().mapToInt(item -> item).toArray();
  }

  private long get(int id, int field) {
    return known.get(3 * id + field);
  }

  private void set(int id, int field, long value) {
    known.set(3 * id + field, value);
  }
}
