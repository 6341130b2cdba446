package dev.clew.puzzle.tiles.beam;

/** The boards at one depth of a {@link BeamSearch}. */
final class BeamLayer {
  final byte[] boards;
  final byte[] blanks;

  /** The directions that each may take next, a bit each. */
  final byte[] directions;

  final int[] heuristics;
  final int[] scores;
  final int[] hashes;
  int size;

  BeamLayer(int width, int cells) {
    boards = new byte[width * cells];
    blanks = new byte[width];
    directions = new byte[width];
    heuristics = new int[width];
    scores = new int[width];
    hashes = new int[width];
  }
}
