package dev.clew.puzzle.pieces;

import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Arrangements of pieces for the general algorithms. Pieces are listed group by group, and within a
 * group by rising position, so that swapping two of one label gives the same state.
 */
final class PiecesSpace implements StateSpace {
  private final int positions;
  private final List<Group> groups;
  private final Packing packing;
  private final Distances[] distances;
  private final boolean hasTwins;

  /** Where each group begins in the list of pieces, and where the list ends. */
  private final int[] firstOf;

  private final int[] groupOf;

  /** For each block of 64 positions, each piece and each place: its neighbours in that block. */
  private final long[][] reach;

  private final int maxBranching;

  /** The pieces' places in the state last expanded. */
  private final int[] places;

  /** Scratch: sets of free targets, each with its block's first position plus its piece. */
  private final long[] targets;

  private final int[] targetOwners;
  private final int[] asked;
  private final int[] groupEstimates;

  PiecesSpace(int positions, List<Group> groups, Search search) {
    int pieces = groups.stream().mapToInt(Group::size).sum();
    this.positions = positions;
    this.groups = groups;
    this.packing = new Packing(positions, pieces);
    this.distances =
        groups.stream().map(group -> new Distances(group, search)).toArray(Distances[]::new);
    this.hasTwins = pieces > groups.size();
    this.firstOf = new int[groups.size() + 1];
    this.groupOf = new int[pieces];
    this.reach = new long[(positions + Long.SIZE - 1) / Long.SIZE][pieces * positions];
    int branching = 0;
    for (int group = 0, piece = 0; group < groups.size(); group++) {
      firstOf[group + 1] = firstOf[group] + groups.get(group).size();
      for (; piece < firstOf[group + 1]; piece++) {
        groupOf[piece] = group;
        branching += addReach(piece, groups.get(group).neighbours());
      }
    }
    this.places = new int[pieces];
    this.maxBranching = branching;
    this.targets = new long[reach.length * pieces + 1];
    this.targetOwners = new int[targets.length];
    this.asked = new int[pieces];
    this.groupEstimates = new int[groups.size()];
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

  /** A byte each. The piece is its place in the list before the move. */
  private static int move(int piece, int from, int to) {
    return piece << 16 | from << 8 | to;
  }

  private static int mover(int move) {
    return move >> 16;
  }

  static int from(int move) {
    return (move >> 8) & 0xFF;
  }

  static int to(int move) {
    return move & 0xFF;
  }

  @Override
  public long[] start() {
    return packed(Group::start);
  }

  @Override
  public long @Nullable [] goal() {
    return groups.stream().allMatch(Group::isFullyPlaced) ? packed(Group::goals) : null;
  }

  private long[] packed(Function<Group, int[]> positionsOf) {
    return packing.pack(groups.stream().map(positionsOf).flatMapToInt(Arrays::stream).toArray());
  }

  @Override
  public boolean isGoal(long[] states, int at) {
    packing.unpack(states, at, asked);
    for (int group = 0; group < distances.length; group++) {
      if (!distances[group].areHome(asked, firstOf[group])) {
        return false;
      }
    }
    return true;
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
      children.moves[child] = move(piece, places[piece], to);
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
      long vacated = lastMove == NO_MOVE ? 0 : bitIn(block, from(lastMove));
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
    long ifLastMover = allIfNegative((places[piece] ^ to(lastMove)) - 1);
    long ifEarlier = allIfNegative(piece - mover(lastMove));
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
      int group = groupOf[piece];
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
    return estimateGroups(asked);
  }

  private int estimateGroups(int[] arrangement) {
    int sum = 0;
    for (int group = 0; group < distances.length; group++) {
      groupEstimates[group] = distances[group].movesNeeded(arrangement, firstOf[group]);
      sum += groupEstimates[group];
    }
    return sum;
  }

  /** A move changes only its own group's estimate. */
  @Override
  public void heuristicsOf(Successors children, int count) {
    long parent = estimateGroups(places);
    for (int child = 0; child < count; child++) {
      int move = children.moves[child];
      int piece = mover(move);
      int group = groupOf[piece];
      places[piece] = to(move);
      children.heuristics[child] =
          parent - groupEstimates[group] + distances[group].movesNeeded(places, firstOf[group]);
      places[piece] = from(move);
    }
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
