package dev.clew.puzzle.pieces;

/**
 * The interchangeable pieces of one label. Positions are numbers.
 *
 * @param neighbours for each position, where these pieces may move from it
 * @param start in rising order
 * @param goals in rising order; fewer than the pieces where the goal leaves some free
 */
@SuppressWarnings("ArrayRecordComponent") // Read in the search's inner loops; never compared.
record Group(String label, int[][] neighbours, int[] start, int[] goals) {
  int size() {
    return start.length;
  }

  boolean isFullyPlaced() {
    return goals.length == start.length;
  }
}
