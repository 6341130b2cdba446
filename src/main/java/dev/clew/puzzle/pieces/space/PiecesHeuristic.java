package dev.clew.puzzle.pieces.space;

import dev.clew.puzzle.UserText;
import dev.clew.puzzle.pieces.lineup.Lineup;
import dev.clew.puzzle.pieces.lineup.PieceGroup;
import dev.clew.search.StateSpace;
import dev.clew.search.budget.Budget;
import dev.clew.search.matching.Matching;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A lower bound on the moves left: the sum of the groups' distances, plus one for each standoff.
 *
 * <p>A group is <i>tight</i> if its distance equals its unfilled goals, so that it can meet that
 * distance only by filling a goal with every move. A <i>standoff</i> is a set of tight groups whose
 * unfilled goals are all taken by each other's pieces, such as two neighbours that must change
 * places. Whichever of them moves first cannot fill a goal, and so needs one move more.
 *
 * <p>Sets of groups are the bits of an int.
 */
public final class PiecesHeuristic {
  private final Lineup lineup;
  private final GroupDistance[] distances;

  // Of the arrangement last given to estimate.
  private final long[] movesOf;
  private long sum;
  private int tightGroups;

  /** For each tight group, the tight groups that stand on its goals, and on how many they stand. */
  private final int[] blockers;

  private final int[] blockedGoals;

  public PiecesHeuristic(Lineup lineup, Budget budget) {
    this.lineup = lineup;
    this.distances = new GroupDistance[lineup.groups.size()];
    Arrays.setAll(distances, group -> new GroupDistance(lineup, group, budget));
    this.movesOf = new long[distances.length];
    this.blockers = new int[distances.length];
    this.blockedGoals = new int[distances.length];
  }

  /** Each connected part of a label's graph must hold enough pieces for its goals. */
  public Optional<String> whyUnsolvable(List<String> positions) {
    for (int index = 0; index < distances.length; index++) {
      PieceGroup group = lineup.groups.get(index);
      for (int goal = 0; goal < group.goals().length; goal++) {
        int pieces = distances[index].joinedTo(goal, group.start());
        int wanted = distances[index].joinedTo(goal, group.goals());
        if (pieces < wanted) {
          return Optional.of(
              "of the pieces labelled %s, %d can reach %s by their edges, and the goal needs %d"
                  .formatted(
                      UserText.quote(group.labels().get(0)),
                      pieces,
                      positions.get(group.goals()[goal]),
                      wanted));
        }
      }
    }
    return Optional.empty();
  }

  long estimate(int[] places) {
    sum = 0;
    tightGroups = 0;
    for (int group = 0; group < distances.length; group++) {
      movesOf[group] = distances[group].movesNeeded(places);
      sum += movesOf[group];
      tightGroups |= bitIfTight(group, movesOf[group], places);
    }
    return sum >= Matching.IMPOSSIBLE ? StateSpace.DEAD_END : sum + standoffs(tightGroups, places);
  }

  /** The estimate one move on from the arrangement last given to {@link #estimate}. */
  long estimateAfter(int piece, int to, int[] places) {
    int group = lineup.groupOf[piece];
    int from = places[piece];
    places[piece] = to;
    long moves = distances[group].movesNeeded(places);
    int tight = (tightGroups & ~(1 << group)) | bitIfTight(group, moves, places);
    long estimate = sum - movesOf[group] + moves + standoffs(tight, places);
    places[piece] = from;
    return estimate;
  }

  private int bitIfTight(int group, long moves, int[] places) {
    boolean mayBe = moves > 0 && moves <= lineup.firstOf[group + 1] - lineup.firstOf[group];
    return mayBe && moves == lineup.unfilledGoals(group, places) ? 1 << group : 0;
  }

  /** Counts standoffs that have no group in common. */
  private int standoffs(int tight, int[] places) {
    if (Integer.bitCount(tight) < 2) {
      return 0;
    }
    int count = 0;
    int unused = findBlocked(tight, places);
    for (int rest = unused; rest != 0; rest &= (rest - 1) & unused) {
      int members = withAllBlockers(Integer.lowestOneBit(rest), unused);
      if ((members & ~unused) == 0) {
        unused &= ~members;
        count++;
      }
    }
    return count;
  }

  /** The tight groups whose unfilled goals are all taken by tight groups. */
  private int findBlocked(int tight, int[] places) {
    Arrays.fill(blockers, 0);
    Arrays.fill(blockedGoals, 0);
    int blocked = 0;
    for (int piece = 0; piece < places.length; piece++) {
      int group = lineup.groupOf[piece];
      int owner = lineup.goalOwner[places[piece]];
      if (owner != Lineup.NONE && owner != group && (tight >> group & tight >> owner & 1) == 1) {
        blockers[owner] |= 1 << group;
        blocked |= ++blockedGoals[owner] == lineup.unfilledGoals(owner, places) ? 1 << owner : 0;
      }
    }
    return blocked;
  }

  /** Adds the groups' blockers, and theirs in turn, until there are no more or one is outside. */
  private int withAllBlockers(int groups, int within) {
    int members = groups;
    for (int done = 0; done != members && (members & ~within) == 0; ) {
      int next = Integer.numberOfTrailingZeros(members & ~done);
      done |= 1 << next;
      members |= blockers[next];
    }
    return members;
  }
}
