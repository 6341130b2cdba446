package dev.clew.puzzle.tiles.beam;

import dev.clew.puzzle.tiles.board.Shape;

/**
 * Ranks the boards of a beam; lower is better. It need not be a lower bound, so it can follow the
 * true cost more closely than the heuristic does. A few tiles far from home cost more moves than
 * many that are near, so distances count by their squares, and conflicts count heavily. The weights
 * gave the shortest solutions on random 24-puzzles.
 */
final class BeamScore {
  private static final int PER_MOVE_OF_CONFLICT = 10;
  private static final int PER_STEP = 2;
  private static final int PER_SQUARE = 2;
  private static final int PER_PRODUCT = 3;

  private final int cells;

  /** By cell and home, a tile's score, less what its distance adds through the heuristic. */
  private final int[] ofTile;

  BeamScore(Shape shape) {
    cells = shape.cells;
    ofTile = new int[cells * cells];
    for (int cell = 0; cell < cells; cell++) {
      for (int home = 0; home < cells; home++) {
        int down = Math.abs(shape.row(home) - shape.row(cell));
        int across = shape.distance(cell, home) - down;
        ofTile[cell * cells + home] =
            (PER_STEP - PER_MOVE_OF_CONFLICT) * (down + across)
                + PER_SQUARE * (down * down + across * across)
                + PER_PRODUCT * down * across;
      }
    }
  }

  /** What a tile's move adds, given what it adds to Manhattan distance plus linear conflicts. */
  int change(int home, int from, int to, int heuristicChange) {
    return PER_MOVE_OF_CONFLICT * heuristicChange
        + ofTile[to * cells + home]
        - ofTile[from * cells + home];
  }
}
