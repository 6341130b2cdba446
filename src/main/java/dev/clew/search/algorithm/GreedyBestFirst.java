package dev.clew.search.algorithm;

import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.budget.Budget;
import dev.clew.search.store.HashedIndex;
import dev.clew.search.store.PagedHeap;
import dev.clew.search.store.PagedLongs;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Greedy best-first search: always expands the state that its guide ranks best, whatever the way
 * there cost. It meets each state once, and the moves that it finds need not be the fewest.
 */
public final class GreedyBestFirst {
  private static final int STEPS_PER_STATE = 10;

  private GreedyBestFirst() {}

  /** Leads a search. It is asked only about children of the state last expanded. */
  public interface Guide {
    /** The rank of a state at which the search ends. */
    long FOUND = -1;

    /** Whether to keep the child that this move leads to. */
    default boolean admits(int move) {
      return true;
    }

    /** For a new state and the move to it: {@link #FOUND}, or else 0 or more, lowest first. */
    long rank(long[] states, int at, int move);
  }

  /** The moves from this state to one that the guide wants, or null if it can reach none. */
  public static int @Nullable [] find(
      StateSpace space, long[] from, Guide guide, long stepsPerChild, Search search) {
    Budget budget = search.budget();
    Successors children = new Successors(space);
    HashedIndex index = new HashedIndex(from.length, budget);
    PagedLongs links = new PagedLongs(budget); // By id:  | parent: 32 | the move from it: 32 |
    PagedHeap frontier = new PagedHeap(budget);
    long[] state = new long[from.length];
    frontier.add(0, index.idOf(from, 0));
    while (!frontier.isEmpty()) {
      int id = (int) frontier.removeLeast();
      index.read(id, state);
      int count = space.expand(state, children);
      search.countExpansions(1, STEPS_PER_STATE + count * stepsPerChild);
      for (int child = 0, fresh = index.size(); child < count; child++) {
        int at = child * state.length;
        int move = children.moves[child];
        if (guide.admits(move) && index.idOf(children.states, at) == fresh) {
          links.set(fresh, (long) id << Integer.SIZE | Integer.toUnsignedLong(move));
          long rank = guide.rank(children.states, at, move);
          if (rank == Guide.FOUND) {
            return movesTo(fresh, links);
          }
          frontier.add(rank, fresh++);
        }
      }
    }
    return null;
  }

  private static int[] movesTo(int id, PagedLongs links) {
    int[] way =
        IntStream.iterate(id, at -> at != 0, at -> (int) (links.get(at) >> Integer.SIZE)).toArray();
    return IntStream.rangeClosed(1, way.length)
        .map(move -> (int) links.get(way[way.length - move]))
        .toArray();
  }
}
