package dev.clew.puzzle.pieces.space;

import dev.clew.puzzle.pieces.lineup.Lineup;
import dev.clew.puzzle.pieces.lineup.PieceGroup;
import dev.clew.puzzle.pieces.lineup.PieceMove;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.budget.Budget;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Arrangements of pieces for the general algorithms. Pieces are listed group by group, and within a
 * group by rising position, so that swapping two of one group gives the same state.
 */
public final class PiecesSpace implements StateSpace {
  public final PiecesHeuristic heuristic;

  private final Lineup lineup;
  private final int positions;
  private final MixedRadix packing;
  private final boolean hasTwins;

  /** For each block of 64 positions, each piece and each place: its neighbours in that block. */
  private final long[][] reach;

  private final int maxBranching;

  /** The pieces' places in the state last expanded. */
  private final int[] places;

  // From findTargets: sets of free positions, a bit for each of a block's 64. Each set's owner is
  // | block: 2 | piece: 6 |.
  private final long[] targets;

  private final int[] targetOwners;

  /** Scratch for the places of any other state. */
  private final int[] asked;

  public PiecesSpace(Lineup lineup, Budget budget) {
    int pieces = lineup.pieces();
    this.lineup = lineup;
    this.positions = lineup.positions;
    this.packing = new MixedRadix(positions, pieces);
    this.heuristic = new PiecesHeuristic(lineup, budget);
    this.hasTwins = pieces > lineup.groups.size();
    this.reach = new long[(positions + Long.SIZE - 1) / Long.SIZE][pieces * positions];
    int branching = 0;
    for (int piece = 0; piece < pieces; piece++) {
      branching += addReach(piece, lineup.groups.get(lineup.groupOf[piece]).neighbours());
    }
    budget.spend((long) branching * positions / 16);
    this.places = new int[pieces];
    this.maxBranching = branching;
    this.targets = new long[reach.length * pieces + 1];
    this.targetOwners = new int[targets.length];
    this.asked = new int[pieces];
  }

  /** Returns the most neighbours that any place has. */
  private int addReach(int piece, int[][] neighbours) {
    int most = 0;
    for (int from = 0; from < positions; from++) {
      for (int to : neighbours[from]) {
        reach[to / Long.SIZE][piece * positions + from] |= 1L << to;
      }
      most = Math.max(most, neighbours[from].length);
    }
    return most;
  }

  @Override
  public long[] start() {
    return packed(PieceGroup::start);
  }

  @Override
  public long @Nullable [] goal() {
    return lineup.groups.stream().allMatch(PieceGroup::isFullyPlaced)
        ? packed(PieceGroup::goals)
        : null;
  }

  private long[] packed(Function<PieceGroup, int[]> positionsOf) {
    for (int group = 0; group < lineup.groups.size(); group++) {
      int[] own = positionsOf.apply(lineup.groups.get(group));
      System.arraycopy(own, 0, asked, lineup.firstOf[group], own.length);
      Arrays.sort(asked, lineup.firstOf[group], lineup.firstOf[group + 1]);
    }
    return packing.pack(asked);
  }

  @Override
  public boolean isGoal(long[] states, int at) {
    packing.unpack(states, at, asked);
    return lineup.isSolved(asked);
  }

  @Override
  public boolean isReversible() {
    return true;
  }

  @Override
  public int maxBranching() {
    return maxBranching;
  }

  @Override
  public int expand(long[] state, Successors children) {
    return expandAfter(NO_MOVE, state, children);
  }

  /**
   * Two moves that share no position can be made in either order, so only one order is tried: after
   * a piece has moved, those before it in the list may move only to the place that it left. That
   * leaves out most children, and loses no state. Of the moves that reach a state from the layer
   * before, take the one that starts latest in the list. Had it been left out, it could be swapped
   * with the move before it, which would then reach the same state and start later still.
   *
   * <p>The loops have no test in them, since a test for each edge would be mispredicted.
   */
  @Override
  public int expandAfter(int lastMove, long[] state, Successors children) {
    packing.unpack(state, 0, places);
    int count = findTargets(lastMove);
    for (int child = 0, set = 0; child < count; child++) {
      long left = targets[set];
      int piece = targetOwners[set] % Long.SIZE;
      int to = targetOwners[set] - piece + Long.numberOfTrailingZeros(left);
      left &= left - 1;
      targets[set] = left;
      set += 1 - oneIfAny(left);
      children.moves[child] = PieceMove.of(piece, places[piece], to);
      writeChild(state, piece, to, children.states, child * state.length);
    }
    return count;
  }

  /** Lists the sets of free positions that each piece may move to, and returns their total size. */
  private int findTargets(int lastMove) {
    int count = 0;
    for (int block = 0, sets = 0; block < reach.length; block++) {
      long taken = 0;
      for (int place : places) {
        taken |= bitIn(block, place);
      }
      long vacated = lastMove == NO_MOVE ? 0 : bitIn(block, PieceMove.from(lastMove));
      for (int piece = 0; piece < places.length; piece++) {
        long free = reach[block][piece * positions + places[piece]] & ~taken;
        free &= allowed(piece, lastMove, vacated);
        targets[sets] = free;
        targetOwners[sets] = block * Long.SIZE + piece;
        sets += oneIfAny(free);
        count += Long.bitCount(free);
      }
    }
    return count;
  }

  /**
   * The last mover may go anywhere but back, an earlier piece only where that was, others anywhere.
   */
  private long allowed(int piece, int lastMove, long vacated) {
    long ifLastMover = allIfNegative((places[piece] ^ PieceMove.to(lastMove)) - 1);
    long ifEarlier = allIfNegative(piece - PieceMove.mover(lastMove));
    return (ifLastMover & ~vacated) | (~ifLastMover & (vacated | ~ifEarlier));
  }

  /** A position's bit among the 64 of a block, or zero if it is in another. */
  private static long bitIn(int block, int position) {
    return allIfNegative(((position >> 6) ^ block) - 1) & (1L << position);
  }

  private static long allIfNegative(int number) {
    return number >> 31;
  }

  private static int oneIfAny(long bits) {
    return (int) ((bits | -bits) >>> 63);
  }

  /** Moves a piece's digit, and shifts those of its group that it passes, to keep them in order. */
  private void writeChild(long[] state, int piece, int to, long[] states, int at) {
    states[at] = state[0];
    if (state.length > 1) {
      System.arraycopy(state, 0, states, at, state.length);
    }
    int slot = piece;
    if (hasTwins) {
      int[] firstOf = lineup.firstOf;
      int group = lineup.groupOf[piece];
      for (; slot + 1 < firstOf[group + 1] && places[slot + 1] < to; slot++) {
        packing.add(states, at, slot, places[slot + 1] - places[slot]);
      }
      for (; slot > firstOf[group] && places[slot - 1] > to; slot--) {
        packing.add(states, at, slot, places[slot - 1] - places[slot]);
      }
    }
    packing.add(states, at, slot, to - places[slot]);
  }

  @Override
  public long heuristic(long[] states, int at) {
    packing.unpack(states, at, asked);
    return heuristic.estimate(asked);
  }

  @Override
  public void heuristicsOf(Successors children, int count) {
    heuristic.estimate(places);
    for (int child = 0; child < count; child++) {
      int move = children.moves[child];
      children.heuristics[child] =
          heuristic.estimateAfter(PieceMove.mover(move), PieceMove.to(move), places);
    }
  }

  /** Where a piece stands in the state last expanded. */
  public int placeInExpanded(int piece) {
    return places[piece];
  }

  @Override
  public int words() {
    return packing.words();
  }

  @Override
  public int denseSize() {
    return packing.denseSize();
  }
}
