package dev.clew.puzzle.pieces;

import dev.clew.search.Search;
import java.util.Arrays;

/** How far one group's pieces are from its goals, were no other piece in the way. */
final class Distances {
  /** More than any real distance. */
  static final int UNREACHABLE = PiecesReader.MAX_POSITIONS;

  private final Group group;
  private final Search search;

  /** For each goal, the moves to it from each position. */
  private final int[][] toGoal;

  private final boolean[] isGoal;
  private final int[] strays;
  private final int[] nearestGoal;

  Distances(Group group, Search search) {
    this.group = group;
    this.search = search;
    this.toGoal = new int[group.goals().length][];
    this.isGoal = new boolean[group.neighbours().length];
    this.strays = new int[group.size()];
    this.nearestGoal = new int[group.size()];
    for (int goal = 0; goal < toGoal.length; goal++) {
      toGoal[goal] = distancesFrom(group.goals()[goal]);
      isGoal[group.goals()[goal]] = true;
    }
  }

  private int[] distancesFrom(int origin) {
    int[] distances = new int[isGoal.length];
    Arrays.fill(distances, UNREACHABLE);
    int[] queue = new int[distances.length];
    int tail = 0;
    queue[tail++] = origin;
    distances[origin] = 0;
    for (int head = 0; head < tail; head++) {
      int[] neighbours = group.neighbours()[queue[head]];
      search.budget().spend(1 + neighbours.length / 8);
      for (int next : neighbours) {
        if (distances[next] == UNREACHABLE) {
          distances[next] = distances[queue[head]] + 1;
          queue[tail++] = next;
        }
      }
    }
    return distances;
  }

  /** How many of these positions are joined by edges to a goal. */
  long joinedTo(int goal, int[] positions) {
    return Arrays.stream(positions).filter(place -> toGoal[goal][place] != UNREACHABLE).count();
  }

  /** Whether the group's pieces, which are at {@code places[first…]}, cover its goals. */
  boolean areHome(int[] places, int first) {
    return findStrays(places, first) == group.size() - toGoal.length;
  }

  /**
   * Each empty goal must be reached by a piece that is on no goal; and where the goal places every
   * piece, each of those must reach an empty goal. Pieces at home may pass the journey on, but that
   * makes it no shorter.
   */
  int movesNeeded(int[] places, int first) {
    if (toGoal.length == 0) {
      return 0;
    }
    if (group.size() == 1) {
      return toGoal[0][places[first]];
    }
    int strayCount = findStrays(places, first);
    Arrays.fill(nearestGoal, 0, strayCount, UNREACHABLE);
    int toFillGoals = 0;
    for (int[] distances : toGoal) {
      if (!isFilled(distances, places, first)) {
        int nearestStray = UNREACHABLE;
        for (int stray = 0; stray < strayCount; stray++) {
          nearestStray = Math.min(nearestStray, distances[strays[stray]]);
          nearestGoal[stray] = Math.min(nearestGoal[stray], distances[strays[stray]]);
        }
        toFillGoals += nearestStray;
      }
    }
    int toPlaceStrays = 0;
    for (int stray = 0; stray < strayCount && group.isFullyPlaced(); stray++) {
      toPlaceStrays += nearestGoal[stray];
    }
    search.budget().spend(1 + toGoal.length * group.size() / 8);
    return Math.max(toFillGoals, toPlaceStrays);
  }

  private int findStrays(int[] places, int first) {
    int count = 0;
    for (int piece = first; piece < first + group.size(); piece++) {
      if (!isGoal[places[piece]]) {
        strays[count++] = places[piece];
      }
    }
    return count;
  }

  private boolean isFilled(int[] distances, int[] places, int first) {
    for (int piece = first; piece < first + group.size(); piece++) {
      if (distances[places[piece]] == 0) {
        return true;
      }
    }
    return false;
  }
}
