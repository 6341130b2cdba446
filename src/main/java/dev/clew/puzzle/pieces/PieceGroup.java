package dev.clew.puzzle.pieces;

import java.util.Arrays;
import java.util.List;

/**
 * Pieces that nothing tells apart: those of one label, or those of all the labels that have no goal
 * and share their edges. Positions are numbers.
 *
 * @param labels each piece's label, in the order of {@code start}
 * @param neighbours for each position, where these pieces may move from it, in rising order
 * @param goals in rising order; fewer than the pieces where the goal leaves some free
 */
@SuppressWarnings("ArrayRecordComponent") // Read in the search's inner loops; never compared.
record PieceGroup(List<String> labels, int[][] neighbours, int[] start, int[] goals) {
  int size() {
    return start.length;
  }

  boolean isFullyPlaced() {
    return goals.length == start.length;
  }

  /** The same pieces, begun at {@code places[first…]}. */
  PieceGroup startingAt(int[] places, int first) {
    return new PieceGroup(
        labels, neighbours, Arrays.copyOfRange(places, first, first + size()), goals);
  }
}
