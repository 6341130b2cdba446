package dev.clew.search.algorithm;

import dev.clew.search.GoalTest;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.store.PagedLongs;
import dev.clew.search.store.StateIndex;

/**
 * Breadth-first search with no queue: each round scans the distance array for the states at the
 * current depth. Needs moves of equal cost. Finds a shortest solution, in time proportional to the
 * size of that array times the solution's length.
 */
final class BreadthFirstSweep implements SearchTree {
  private final StateSpace space;
  private final Search search;
  private final StateIndex index;

  /** By id: {@code | distance, plus 1: 32 | parent's id: 32 |}. Zero is a state not yet reached. */
  private final PagedLongs distances;

  BreadthFirstSweep(StateSpace space, Search search) {
    this.space = space;
    this.search = search;
    this.index = StateIndex.of(space.denseSize(), space.words(), search.budget());
    this.distances = new PagedLongs(search.budget());
  }

  Outcome solve() {
    GoalTest goal = new GoalTest(space);
    Successors children = new Successors(space);
    long[] state = new long[space.words()];
    int start = index.idOf(space.start(), 0);
    reach(start, 0, start);
    boolean grew = true;
    for (int depth = 0; grew; depth++) {
      if (search.bounds().rulesOut(depth + 1)) {
        return new Outcome.OverMaxMoves();
      }
      grew = false;
      for (int id = nextAt(depth, 0); id < index.size(); id = nextAt(depth, id + 1)) {
        read(id, state);
        int count = space.expand(state, children);
        search.countExpansion(count);
        for (int at = 0; at < count * state.length; at += state.length) {
          int child = index.idOf(children.states, at);
          if (distances.get(child) == 0) {
            reach(child, depth + 1, id);
            grew = true;
            if (goal.test(children.states, at)) {
              return Outcome.optimal(movesFromRoot(child, space, search.budget()));
            }
          }
        }
      }
    }
    return Outcome.exhausted();
  }

  private int nextAt(int depth, int from) {
    int id = from;
    for (int size = index.size(); id < size && distances.get(id) >>> 32 != depth + 1; id++) {
      if (id % 1024 == 0) {
        search.budget().spend(128);
      }
    }
    return id;
  }

  private void reach(int id, int distance, int parent) {
    distances.set(id, (distance + 1L) << 32 | parent);
  }

  @Override
  public int parentOf(int id) {
    return (int) distances.get(id);
  }

  @Override
  public void read(int id, long[] into) {
    index.read(id, into);
  }
}
