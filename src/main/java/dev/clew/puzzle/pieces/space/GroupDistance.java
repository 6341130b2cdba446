package dev.clew.puzzle.pieces.space;

import static dev.clew.search.matching.Matching.IMPOSSIBLE;

import dev.clew.puzzle.pieces.lineup.Lineup;
import dev.clew.puzzle.pieces.lineup.PieceGroup;
import dev.clew.search.budget.Budget;
import dev.clew.search.matching.Matching;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The fewest moves that one group's pieces would need if no other piece were in the way. Each goal
 * needs a piece of its own, and a spare piece must end where no goal is. The cheapest such pairing
 * is a minimum-cost matching.
 */
final class GroupDistance {
  private final PieceGroup group;
  private final int first;
  private final Budget budget;

  /** For each goal, and then for each spare piece, the moves that it takes from each position. */
  private final int[][] toEnd;

  /** Null where every piece has the same end, so that there is nothing to choose. */
  private final @Nullable Pairing pairing;

  GroupDistance(Lineup lineup, int index, Budget budget) {
    this.group = lineup.groups.get(index);
    this.first = lineup.firstOf[index];
    this.budget = budget;
    this.toEnd = new int[group.size()][];
    int goals = group.goals().length;
    for (int goal = 0; goal < goals; goal++) {
      int position = group.goals()[goal];
      toEnd[goal] = group.distancesTo(place -> place == position, budget);
    }
    if (goals < toEnd.length) {
      int[] aside = group.distancesTo(place -> lineup.goalOwner[place] == Lineup.NONE, budget);
      Arrays.fill(toEnd, goals, toEnd.length, aside);
    }
    this.pairing = goals == 0 || group.size() == 1 ? null : new Pairing();
  }

  /** How many of these positions are joined by edges to a goal. */
  int joinedTo(int goal, int[] positions) {
    int joined = 0;
    for (int place : positions) {
      joined += toEnd[goal][place] == IMPOSSIBLE ? 0 : 1;
    }
    return joined;
  }

  /** At least {@link Matching#IMPOSSIBLE} where no moves will do. */
  long movesNeeded(int[] places) {
    if (pairing != null) {
      return pairing.movesNeeded(places);
    }
    long moves = 0;
    for (int piece = first; piece < first + toEnd.length; piece++) {
      moves += toEnd[0][places[piece]];
    }
    return moves;
  }

  /**
   * A matching with a row for each piece. A search asks about states that differ in a piece or two,
   * so it keeps the last one and changes only those rows.
   */
  private final class Pairing {
    private final Matching matching = new Matching(toEnd.length);
    private final int[][] costsFrom = new int[group.neighbours().length][toEnd.length];
    private final int[] placeOfRow = group.start().clone();

    /** For each position, the bit of the row that stands there, or zero. */
    private final int[] rowBitAt = new int[costsFrom.length];

    private int total;

    Pairing() {
      for (int place = 0; place < costsFrom.length; place++) {
        for (int end = 0; end < toEnd.length; end++) {
          costsFrom[place][end] = toEnd[end][place];
        }
      }
      for (int row = 0; row < placeOfRow.length; row++) {
        matching.setRow(row, costsFrom[placeOfRow[row]]);
        rowBitAt[placeOfRow[row]] = 1 << row;
      }
      total = matching.solve();
    }

    int movesNeeded(int[] places) {
      int size = placeOfRow.length;
      int staleRows = -1 >>> (Integer.SIZE - size);
      for (int piece = first; piece < first + size; piece++) {
        staleRows &= ~rowBitAt[places[piece]];
      }
      for (int piece = first; staleRows != 0; piece++) {
        int place = places[piece];
        if (rowBitAt[place] == 0) {
          int row = Integer.numberOfTrailingZeros(staleRows);
          staleRows &= staleRows - 1;
          rowBitAt[placeOfRow[row]] = 0;
          rowBitAt[place] = 1 << row;
          placeOfRow[row] = place;
          total = matching.replaceRow(row, costsFrom[place]);
          budget.spend(1 + size * size / 8);
        }
      }
      return total;
    }
  }
}
