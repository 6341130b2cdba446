package dev.clew.puzzle.tiles.beam;

import dev.clew.puzzle.tiles.board.Shape;
import java.util.List;

/**
 * Ranks the boards of a beam; lower is better. It need not be a lower bound, so it can follow the
 * true cost more closely than the heuristic does. A few tiles far from home cost more moves than
 * many that are near, so distances count by their squares, and conflicts count heavily. The weights
 * were chosen on random 24-puzzles.
 */
final class BeamScore {
  /**
   * A tile that is {@code y} rows and {@code x} columns from home scores {@code step * (y + x) +
   * square * (y² + x²) + product * y * x}. Each move that linear conflicts add scores {@code
   * conflict}.
   */
  record ScoreWeights(int conflict, int step, int square, int product) {}

  /** About equally good, and different enough that their beams go wrong in different places. */
  static final List<ScoreWeights> VARIANTS =
      List.of(
          new ScoreWeights(10, 2, 2, 3),
          new ScoreWeights(10, 5, 1, 2),
          new ScoreWeights(13, 0, 4, 5));

  final int perMoveOfConflict;

  private final int cells;

  /** By cell and home, a tile's score. */
  private final int[] ofTile;

  BeamScore(Shape shape, ScoreWeights weights) {
    perMoveOfConflict = weights.conflict();
    cells = shape.cells;
    ofTile = new int[cells * cells];
    for (int cell = 0; cell < cells; cell++) {
      for (int home = 0; home < cells; home++) {
        int down = Math.abs(shape.row(home) - shape.row(cell));
        int across = shape.distance(cell, home) - down;
        ofTile[cell * cells + home] =
            weights.step() * (down + across)
                + weights.square() * (down * down + across * across)
                + weights.product() * down * across;
      }
    }
  }

  /** What a tile's move adds, apart from conflicts. */
  int ofMove(int home, int from, int to) {
    return ofTile[to * cells + home] - ofTile[from * cells + home];
  }
}
