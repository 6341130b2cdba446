package dev.clew.puzzle.maze.grid;

import dev.clew.puzzle.Scene.Cell;
import java.util.Arrays;
import java.util.List;

/** One or more open cells. Reaching any of them solves a maze. */
public final class Goals {
  /** A heuristic measures to each of this many goals. Past that it measures to a box round all. */
  private static final int FEW = 8;

  private final List<Cell> cells;

  /** Each goal as its row times {@link Grid#MAX_SIDE} plus its column, ascending. */
  private final int[] numbers;

  private int top = Integer.MAX_VALUE;
  private int left = Integer.MAX_VALUE;
  private int bottom;
  private int right;

  public Goals(List<Cell> cells) {
    this.cells = cells;
    numbers = new int[cells.size()];
    for (int at = 0; at < numbers.length; at++) {
      Cell cell = cells.get(at);
      numbers[at] = cell.row() * Grid.MAX_SIDE + cell.col();
      top = Math.min(top, cell.row());
      bottom = Math.max(bottom, cell.row());
      left = Math.min(left, cell.col());
      right = Math.max(right, cell.col());
    }
    if (numbers.length > 1) {
      Arrays.sort(numbers);
    }
  }

  public List<Cell> cells() {
    return cells;
  }

  public boolean isSingle() {
    return top == bottom && left == right;
  }

  public boolean areFew() {
    return numbers.length <= FEW;
  }

  public Cell first() {
    return cells.get(0);
  }

  public boolean contains(int row, int col) {
    int number = row * Grid.MAX_SIDE + col;
    return numbers.length == 1 ? number == numbers[0] : Arrays.binarySearch(numbers, number) >= 0;
  }

  /** A consistent heuristic: no way from this cell to a goal is shorter, even with no walls. */
  public long distanceFrom(int row, int col, Metric metric) {
    if (numbers.length == 1) {
      return metric.across(top - row, left - col);
    }
    if (!areFew()) {
      return metric.across(
          Math.max(0, Math.max(top - row, row - bottom)),
          Math.max(0, Math.max(left - col, col - right)));
    }
    long least = Long.MAX_VALUE;
    for (int goal : numbers) {
      least =
          Math.min(least, metric.across(goal / Grid.MAX_SIDE - row, goal % Grid.MAX_SIDE - col));
    }
    return least;
  }
}
