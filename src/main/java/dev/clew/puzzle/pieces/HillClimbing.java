package dev.clew.puzzle.pieces;

import dev.clew.search.Search;
import dev.clew.search.Successors;
import dev.clew.search.budget.Budget;
import dev.clew.search.store.HashedIndex;
import dev.clew.search.store.PagedHeap;
import dev.clew.search.store.PagedLongs;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Enforced hill-climbing: it searches best first for any state with a lower heuristic, goes there,
 * and begins again. Every move can be taken back, so it never strands itself.
 *
 * <p>Where a piece must make way, a search would drown in the idle moves of all the others. So it
 * first keeps only novel states, as iterated width search does: those in which some piece stands
 * where it has not stood in this search. If that fails, it keeps those in which some pair of pieces
 * does, and in the end all.
 *
 * <p>With one empty position there are no idle moves, and the last steps of a climb are very hard.
 * One greedy search then goes all the way.
 */
final class HillClimbing {
  private enum Novelty {
    PIECE,
    PAIR,
    ANY
  }

  private final PiecesSpace space;
  private final Lineup lineup;
  private final Search search;
  private final Budget budget;
  private final Successors children;
  private final long[] here;
  private long height;

  HillClimbing(Lineup lineup, Search search) {
    this.space = new PiecesSpace(lineup, search.budget());
    this.lineup = lineup;
    this.search = search;
    this.budget = search.budget();
    this.children = new Successors(space);
    this.here = space.start().clone();
    this.height = space.heuristic(here, 0);
  }

  /** Plays moves until the puzzle is solved. False if it cannot be. */
  boolean climb(IntConsumer player) {
    if (height > 0 && lineup.emptyPositions() == 1) {
      height = 1;
      return improve(Novelty.ANY, player);
    }
    boolean improved = true;
    while (improved && height > 0) {
      improved =
          Arrays.stream(Novelty.values())
              .anyMatch(kept -> budget.scoped(() -> improve(kept, player)));
    }
    return improved;
  }

  private boolean improve(Novelty kept, IntConsumer player) {
    int facts = lineup.groups.size() * lineup.positions;
    long[] seen = budget.newLongs((kept == Novelty.PAIR ? facts * facts : facts) / Long.SIZE + 1);
    HashedIndex index = new HashedIndex(here.length, budget);
    PagedLongs links = new PagedLongs(budget); // A state's parent, then the move from it.
    PagedHeap frontier = new PagedHeap(budget);
    long[] state = new long[here.length];
    frontier.add(height, index.idOf(here, 0));
    while (!frontier.isEmpty()) {
      int id = (int) frontier.removeLeast();
      index.read(id, state);
      int count = space.expand(state, children);
      search.countExpansions(
          1, 10 + count * (kept == Novelty.PAIR ? 2L + lineup.pieces() / 4 : 2L));
      for (int child = 0, fresh = index.size(); child < count; child++) {
        int at = child * state.length;
        int move = children.moves[child];
        if (isNovel(move, kept, facts, seen) && index.idOf(children.states, at) == fresh) {
          links.set(fresh, (long) id << Integer.SIZE | move);
          long estimate = space.heuristic(children.states, at);
          budget.spend(8 + lineup.pieces() / 2);
          if (estimate < height) {
            playWayTo(fresh, links, player);
            index.read(fresh, here);
            height = estimate;
            return true;
          }
          frontier.add(estimate, fresh++);
        }
      }
    }
    return false;
  }

  /** A fact is a group's piece on a position. Notes those that the move makes true. */
  private boolean isNovel(int move, Novelty kept, int facts, long[] seen) {
    int mover = PiecesSpace.mover(move);
    int fact = factOf(mover, PiecesSpace.to(move));
    if (kept != Novelty.PAIR) {
      return kept == Novelty.ANY || add(seen, fact);
    }
    boolean novel = false;
    for (int piece = 0; piece < lineup.pieces(); piece++) {
      int other = piece == mover ? fact : factOf(piece, space.placeInExpanded(piece));
      novel |= add(seen, Math.min(fact, other) * facts + Math.max(fact, other));
    }
    return novel;
  }

  private int factOf(int piece, int position) {
    return lineup.groupOf[piece] * lineup.positions + position;
  }

  private static boolean add(long[] set, int bit) {
    long before = set[bit / Long.SIZE];
    set[bit / Long.SIZE] |= 1L << bit;
    return (before & 1L << bit) == 0;
  }

  private static void playWayTo(int id, PagedLongs links, IntConsumer player) {
    int[] backwards =
        IntStream.iterate(id, at -> at != 0, at -> (int) (links.get(at) >> Integer.SIZE))
            .map(at -> (int) links.get(at))
            .toArray();
    for (int step = backwards.length - 1; step >= 0; step--) {
      player.accept(backwards[step]);
    }
  }
}
