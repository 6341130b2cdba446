package dev.clew.puzzle.maze;

/** A maze's map: which cells are open, and what each costs to enter. */
final class Grid {
  final Blocks blocks;
  final Legend legend;
  private final Row[] rows;

  Grid(Blocks blocks, Legend legend, Row[] rows) {
    this.blocks = blocks;
    this.legend = legend;
    this.rows = rows;
  }

  /** {@link Legend#WALL} for a wall. */
  int costAt(int row, int col) {
    return legend.costOf(rows[row].valueAt(col));
  }

  boolean isUniform() {
    return legend.leastCost() == legend.greatestCost();
  }
}
