package dev.clew.puzzle.pieces.lineup;

import dev.clew.search.budget.Budget;
import dev.clew.search.matching.Matching;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Pieces that nothing tells apart: those of one label, or those of all the labels that have no goal
 * and share their edges. Positions are numbers.
 *
 * @param labels each piece's label, in the order of {@code start}
 * @param neighbours for each position, where these pieces may move from it, in rising order. Groups
 *     with the same edges share one array.
 * @param goals in rising order; fewer than the pieces where the goal leaves some free
 */
@SuppressWarnings("ArrayRecordComponent") // Read in the search's inner loops; never compared.
public record PieceGroup(List<String> labels, int[][] neighbours, int[] start, int[] goals) {
  public int size() {
    return start.length;
  }

  public boolean isFullyPlaced() {
    return goals.length == start.length;
  }

  /** The moves from each position to the nearest end, or {@link Matching#IMPOSSIBLE}. */
  public int[] distancesTo(IntPredicate isEnd, Budget budget) {
    int[] distances = new int[neighbours.length];
    int[] queue = new int[distances.length];
    int tail = 0;
    for (int place = 0; place < distances.length; place++) {
      if (isEnd.test(place)) {
        queue[tail++] = place;
      } else {
        distances[place] = Matching.IMPOSSIBLE;
      }
    }
    for (int head = 0; head < tail && tail < queue.length; head++) {
      budget.spend(1 + neighbours[queue[head]].length / 8);
      for (int next : neighbours[queue[head]]) {
        if (distances[next] == Matching.IMPOSSIBLE) {
          distances[next] = distances[queue[head]] + 1;
          queue[tail++] = next;
        }
      }
    }
    return distances;
  }

  /** These pieces and another group's as one, with no goal. */
  PieceGroup mergedWith(PieceGroup other) {
    return new PieceGroup(
        Stream.concat(labels.stream(), other.labels.stream()).toList(),
        neighbours,
        IntStream.concat(Arrays.stream(start), Arrays.stream(other.start)).toArray(),
        new int[0]);
  }

  /** The same pieces, begun at {@code places[first…]}. */
  PieceGroup startingAt(int[] places, int first) {
    return new PieceGroup(
        labels, neighbours, Arrays.copyOfRange(places, first, first + size()), goals);
  }
}
