package dev.clew.puzzle;

import java.util.List;
import java.util.function.IntBinaryOperator;

/** A puzzle and some moves, as something to draw. Pictures know scenes, and no kind of puzzle. */
public sealed interface Scene {
  record Cell(int row, int col) {}

  /**
   * A walk over a map.
   *
   * @param costAt from row and column to the cost of entering that cell, or 0 for a wall
   * @param path the cells walked, from the start on; only the start where there are no moves
   */
  record Walk(int rows, int cols, IntBinaryOperator costAt, List<Cell> path, Cell goal)
      implements Scene {}

  /**
   * Pieces that move between places. Pieces, links and steps refer to places by their index.
   *
   * @param cols the places fill rows of this many, top first; 0 where they are a graph's nodes
   * @param links the graph's edges; none on a board of rows
   */
  record Board(
      List<String> places, int cols, List<Step> links, List<Piece> pieces, List<Step> steps)
      implements Scene {}

  record Piece(String label, int place) {}

  record Step(int from, int to) {}
}
