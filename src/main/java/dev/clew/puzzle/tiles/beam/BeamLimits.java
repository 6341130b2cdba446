package dev.clew.puzzle.tiles.beam;

/**
 * What one {@link BeamSearch} may do.
 *
 * @param firstMoves the directions that a solution may begin with, a bit each
 * @param lastMoves the directions that it may end with
 * @param longest the most moves that are of any use
 * @param nanos the time that the search should end within
 */
record BeamLimits(int firstMoves, int lastMoves, int longest, int width, long nanos) {
  static final int ANY_DIRECTION = 15;
}
