package dev.clew.puzzle.pieces.lineup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All the pieces in one list, group by group. A piece is its index in that list, and an array
 * called {@code places} has the position of each.
 */
public final class Lineup {
  public static final int NONE = -1;

  public final int positions;
  public final List<PieceGroup> groups;

  /** Where each group begins in the list, and where the list ends. */
  public final int[] firstOf;

  public final int[] groupOf;

  /** For each position, the group that must end there, or {@link #NONE}. */
  public final int[] goalOwner;

  /** Groups that have no goal and the same edges become one, which makes far fewer states. */
  public static Lineup merging(int positions, List<PieceGroup> groups) {
    List<PieceGroup> merged = new ArrayList<>();
    Map<Object, PieceGroup> goalless = new LinkedHashMap<>();
    for (PieceGroup group : groups) {
      if (group.goals().length > 0) {
        merged.add(group);
      } else {
        goalless.merge(group.neighbours(), group, PieceGroup::mergedWith);
      }
    }
    merged.addAll(goalless.values());
    return new Lineup(positions, merged);
  }

  private Lineup(int positions, List<PieceGroup> groups) {
    this.positions = positions;
    this.groups = groups;
    this.firstOf = new int[groups.size() + 1];
    for (int group = 0; group < groups.size(); group++) {
      firstOf[group + 1] = firstOf[group] + groups.get(group).size();
    }
    this.groupOf = new int[firstOf[groups.size()]];
    this.goalOwner = new int[positions];
    Arrays.fill(goalOwner, NONE);
    for (int group = 0; group < groups.size(); group++) {
      Arrays.fill(groupOf, firstOf[group], firstOf[group + 1], group);
      for (int goal : groups.get(group).goals()) {
        goalOwner[goal] = group;
      }
    }
  }

  public int pieces() {
    return groupOf.length;
  }

  public int emptyPositions() {
    return positions - pieces();
  }

  public int[] startPlaces() {
    int[] places = new int[pieces()];
    for (int group = 0; group < groups.size(); group++) {
      int[] start = groups.get(group).start();
      System.arraycopy(start, 0, places, firstOf[group], start.length);
    }
    return places;
  }

  public String labelOf(int piece) {
    return groups.get(groupOf[piece]).labels().get(piece - firstOf[groupOf[piece]]);
  }

  public Lineup startingAt(int[] places) {
    PieceGroup[] moved = new PieceGroup[groups.size()];
    Arrays.setAll(moved, group -> groups.get(group).startingAt(places, firstOf[group]));
    return new Lineup(positions, List.of(moved));
  }

  /** An easier puzzle, in which any piece may fill any goal. Null unless all share their edges. */
  public @Nullable Lineup withoutLabels() {
    int[][] edges = groups.get(0).neighbours();
    if (groups.stream().anyMatch(group -> group.neighbours() != edges)) {
      return null;
    }
    int[] goals = IntStream.range(0, positions).filter(place -> goalOwner[place] != NONE).toArray();
    List<String> labels = Collections.nCopies(pieces(), "");
    return new Lineup(positions, List.of(new PieceGroup(labels, edges, startPlaces(), goals)));
  }

  public boolean isSolved(int[] places) {
    for (int group = 0; group < groups.size(); group++) {
      if (unfilledGoals(group, places) > 0) {
        return false;
      }
    }
    return true;
  }

  public int unfilledGoals(int group, int[] places) {
    int unfilled = groups.get(group).goals().length;
    for (int piece = firstOf[group]; piece < firstOf[group + 1]; piece++) {
      unfilled -= goalOwner[places[piece]] == group ? 1 : 0;
    }
    return unfilled;
  }

  /** The ways to place the pieces, reachable or not. */
  public double arrangements() {
    double ways = 1;
    for (int piece = 0; piece < pieces(); piece++) {
      // The division leaves out the orders of a group's pieces.
      ways = ways * (positions - piece) / (piece - firstOf[groupOf[piece]] + 1);
    }
    return ways;
  }
}
