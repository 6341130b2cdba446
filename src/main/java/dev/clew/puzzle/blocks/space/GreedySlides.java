package dev.clew.puzzle.blocks.space;

import dev.clew.puzzle.blocks.rules.MoveMetric;
import dev.clew.search.Search;
import dev.clew.search.Successors;
import dev.clew.search.budget.Budget;
import dev.clew.search.store.HashedIndex;
import dev.clew.search.store.PagedHeap;
import dev.clew.search.store.PagedLongs;
import java.util.stream.IntStream;

/**
 * Greedy best-first search for a solution that need not be the shortest, to be on offer if a limit
 * ends the exact search. It is led by the steps that the blocks still need.
 *
 * <p>Where a block must make way, such a search would drown in the idle moves of all the others. So
 * states are ordered first by novelty: by how seldom the same move has led to the same estimate.
 */
public final class GreedySlides {
  private static final int NOVELTY_BITS = 16;
  private static final int STEPS_PER_CHILD = 4;

  private GreedySlides() {}

  /** For a start that is not solved. False if there is no solution. */
  public static boolean offerSolution(BlocksSpace space, Search search) {
    Budget budget = search.budget();
    BlocksSpace bySteps = space.countedBy(MoveMetric.STEP);
    Successors children = new Successors(space);
    HashedIndex index = new HashedIndex(space.words(), budget);
    PagedLongs links = new PagedLongs(budget); // A state's parent, then the move from it.
    PagedHeap frontier = new PagedHeap(budget);
    int[] timesSeen = budget.newInts(1 << NOVELTY_BITS);
    long[] state = new long[space.words()];
    frontier.add(0, index.idOf(space.start(), 0));
    while (!frontier.isEmpty()) {
      int id = (int) frontier.removeLeast();
      index.read(id, state);
      int count = space.expand(state, children);
      search.countExpansions(1, STEPS_PER_CHILD * (count + 2L));
      for (int child = 0, fresh = index.size(); child < count; child++) {
        if (index.idOf(children.states, child * state.length) == fresh) {
          links.set(fresh, (long) id << Integer.SIZE | children.moves[child]);
          long estimate = bySteps.heuristic(children.states, child * state.length);
          if (estimate == 0) {
            int[] moves = movesTo(fresh, links);
            search.bounds().offer(moves, moves.length);
            return true;
          }
          long kind = estimate << Character.SIZE | children.moves[child];
          int seen = timesSeen[(int) ((kind * 0x9E3779B97F4A7C15L) >>> -NOVELTY_BITS)]++;
          long staleness = (long) Integer.SIZE - Integer.numberOfLeadingZeros(seen);
          frontier.add(staleness << Integer.SIZE | estimate, fresh++);
        }
      }
    }
    return false;
  }

  private static int[] movesTo(int id, PagedLongs links) {
    int[] way =
        IntStream.iterate(id, at -> at != 0, at -> (int) (links.get(at) >> Integer.SIZE)).toArray();
    return IntStream.rangeClosed(1, way.length)
        .map(move -> (int) links.get(way[way.length - move]))
        .toArray();
  }
}
