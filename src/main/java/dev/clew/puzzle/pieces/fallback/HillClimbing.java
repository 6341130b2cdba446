package dev.clew.puzzle.pieces.fallback;

import dev.clew.puzzle.pieces.lineup.Lineup;
import dev.clew.puzzle.pieces.lineup.PieceMove;
import dev.clew.puzzle.pieces.space.PiecesSpace;
import dev.clew.search.Search;
import dev.clew.search.algorithm.GreedyBestFirst;
import dev.clew.search.algorithm.GreedyBestFirst.Guide;
import dev.clew.search.budget.Budget;
import java.util.Arrays;
import java.util.function.IntConsumer;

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
  private long[] here;

  /** The heuristic that the next search must get below. */
  private long height;

  HillClimbing(Lineup lineup, Search search) {
    this.space = new PiecesSpace(lineup, search.budget());
    this.lineup = lineup;
    this.search = search;
    this.budget = search.budget();

    this.here = space.start();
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

  /** Plays the moves to a state below the height. False if the search finds none. */
  private boolean improve(Novelty kept, IntConsumer player) {
    int facts = lineup.groups.size() * lineup.positions;
    long[] seen = budget.newLongs((kept == Novelty.PAIR ? facts * facts : facts) / Long.SIZE + 1);
    Guide guide =
        new Guide() {
          @Override
          public boolean admits(int move) {
            return isNovel(move, kept, facts, seen);
          }

          @Override
          public long rank(long[] states, int at, int move) {
            long estimate = space.heuristic(states, at);
            budget.spend(8 + lineup.pieces() / 2);
            if (estimate >= height) {
              return estimate;
            }
            here = Arrays.copyOfRange(states, at, at + here.length);
            height = estimate;
            return FOUND;
          }
        };
    long stepsPerChild = kept == Novelty.PAIR ? 2L + lineup.pieces() / 4 : 2L;
    int[] moves = GreedyBestFirst.find(space, here, guide, stepsPerChild, search);
    if (moves != null) {
      Arrays.stream(moves).forEach(player);
    }
    return moves != null;
  }

  /** A fact is a group's piece on a position. Notes those that the move makes true. */
  private boolean isNovel(int move, Novelty kept, int facts, long[] seen) {
    int mover = PieceMove.mover(move);
    int fact = factOf(mover, PieceMove.to(move));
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
}
