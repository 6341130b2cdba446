package dev.clew.puzzle.maze.carve;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * A regular pattern that winds through a whole grid. Its walls are the lines on which {@code down ×
 * row + right × col} is {@code phase} modulo {@code period}, each with a gap at alternate ends.
 * Straight walls leave half the cells open, and slanting ones two thirds.
 */
record Serpentine(int down, int right, int period, int phase) {
  static final List<Serpentine> ALL =
      List.of(
          new Serpentine(1, 0, 2, 1),
          new Serpentine(0, 1, 2, 1),
          new Serpentine(1, 1, 3, 0),
          new Serpentine(1, 1, 3, 1),
          new Serpentine(1, 1, 3, 2));

  /**
   * Draws the pattern, and returns the first cell of a long shortest path through it. The path is
   * linked from there, and other cells of the pattern may be open too.
   */
  int draw(Quarry quarry) {
    quarry.forEach(
        cell -> {
          if (isOpen(quarry.rowOf(cell), quarry.colOf(cell), quarry)) {
            quarry.open(cell);
          } else {
            quarry.fill(cell);
          }
        });
    int corner = quarry.cell(0, 0);
    quarry.open(corner);
    return farthestFrom(corner, quarry);
  }

  private boolean isOpen(int row, int col, Quarry quarry) {
    int line = down * row + right * col;
    if (line % period != phase) {
      return true;
    }
    // Along a wall, the row rises or the column falls.
    int sign = line / period % 2 == 0 ? 1 : -1;
    int nextRow = row + sign * right;
    int nextCol = col - sign * down;
    return nextRow < 0 || nextRow >= quarry.rows || nextCol < 0 || nextCol >= quarry.cols;
  }

  /** Breadth-first search, which links each cell toward the first. */
  private static int farthestFrom(int first, Quarry quarry) {
    Deque<Integer> frontier = new ArrayDeque<>(List.of(first));
    int last = first;
    while (!frontier.isEmpty()) {
      last = frontier.remove();
      quarry.budget.spend(3);
      for (int way = 0; way < Quarry.WAYS; way++) {
        int cell = quarry.neighbour(last, way);
        if (cell != first && quarry.isOpen(cell) && !quarry.isLinked(cell)) {
          quarry.link(cell, last);
          frontier.add(cell);
        }
      }
    }
    return last;
  }
}
