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
  private final List<Group> groups;
  private final Packing packing;
  private final Distances[] distances;
  private final int[][][] neighboursOf;

  /** Where each group begins in the list of pieces, and where the list ends. */
  private final int[] firstOf;

  /** The arrangement last expanded, and the one last asked about. */
  private final int[] places;

  private final int[] asked;
  private final int[] groupEstimates;

  /** For each position, 1 if a piece is on it in the state being expanded. */
  private final byte[] taken;

  PiecesSpace(int positions, List<Group> groups, Search search) {
    this.groups = groups;
    this.firstOf = new int[groups.size() + 1];
    for (int group = 0; group < groups.size(); group++) {
      firstOf[group + 1] = firstOf[group] + groups.get(group).size();
    }
    this.places = new int[firstOf[groups.size()]];
    this.asked = new int[places.length];
    this.groupEstimates = new int[groups.size()];
    this.taken = new byte[positions];
    this.packing = new Packing(positions, places.length);
    this.neighboursOf = groups.stream().map(Group::neighbours).toArray(int[][][]::new);
    this.distances =
        groups.stream().map(group -> new Distances(group, search)).toArray(Distances[]::new);
  }

  static int move(int from, int to) {
    return from * PiecesReader.MAX_POSITIONS + to;
  }

  static int from(int move) {
    return move / PiecesReader.MAX_POSITIONS;
  }

  static int to(int move) {
    return move % PiecesReader.MAX_POSITIONS;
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
  public int maxBranching() {
    int most = 0;
    for (Group group : groups) {
      int degree = Arrays.stream(group.neighbours()).mapToInt(row -> row.length).max().orElse(0);
      most += group.size() * degree;
    }
    return most;
  }

  @Override
  public int expand(long[] state, Successors children) {
    packing.unpack(state, 0, places);
    Arrays.fill(taken, (byte) 0);
    for (int place : places) {
      taken[place] = 1;
    }
    int count = 0;
    for (int group = 0; group < neighboursOf.length; group++) {
      for (int piece = firstOf[group]; piece < firstOf[group + 1]; piece++) {
        // Each move is written, and kept only if its target is free: a test would be mispredicted.
        int first = count;
        for (int to : neighboursOf[group][places[piece]]) {
          children.moves[count] = move(places[piece], to);
          count += 1 - taken[to];
        }
        for (int child = first; child < count; child++) {
          writeChild(state, group, piece, to(children.moves[child]), children.states, child);
        }
      }
    }
    return count;
  }

  /** Moves a piece's digit, and shifts those of its group that it passes, to keep them in order. */
  private void writeChild(long[] state, int group, int piece, int to, long[] states, int child) {
    int at = child * state.length;
    for (int word = 0; word < state.length; word++) {
      states[at + word] = state[word];
    }
    int slot = piece;
    for (; slot + 1 < firstOf[group + 1] && places[slot + 1] < to; slot++) {
      packing.add(states, at, slot, places[slot + 1] - places[slot]);
    }
    for (; slot > firstOf[group] && places[slot - 1] > to; slot--) {
      packing.add(states, at, slot, places[slot - 1] - places[slot]);
    }
    packing.add(states, at, slot, to - places[slot]);
  }

  @Override
  public long estimate(long[] states, int at) {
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

  /** A move changes only its own group's estimate. Children come in the order of their pieces. */
  @Override
  public void estimateAll(Successors children, int count) {
    long parent = estimateGroups(places);
    for (int child = 0, piece = 0, group = 0; child < count; child++) {
      int move = children.moves[child];
      while (places[piece] != from(move)) {
        group += ++piece == firstOf[group + 1] ? 1 : 0;
      }
      places[piece] = to(move);
      children.estimates[child] =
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
