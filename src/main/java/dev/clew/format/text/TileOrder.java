package dev.clew.format.text;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The goals that {@code --goal} can name for sliding tiles. */
public enum TileOrder {
  BLANK_LAST,
  BLANK_FIRST,
  /** A clockwise spiral from the top left, which ends in the blank. */
  SNAIL;

  public static Optional<TileOrder> named(@Nullable String name) {
    return Arrays.stream(values())
        .filter(order -> order.name().replace('_', '-').equalsIgnoreCase(name))
        .findFirst();
  }

  /** The rows of a board in this order, with 0 for the blank. */
  public List<int[]> goal(int rows, int cols) {
    int[][] goal = new int[rows][cols];
    if (this == SNAIL) {
      fillSpiral(goal, rows, cols);
    } else {
      int firstTile = this == BLANK_FIRST ? 0 : 1;
      for (int cell = 0; cell < rows * cols; cell++) {
        goal[cell / cols][cell % cols] = (cell + firstTile) % (rows * cols);
      }
    }
    return List.of(goal);
  }

  private static void fillSpiral(int[][] goal, int rows, int cols) {
    int row = 0;
    int col = 0;
    int down = 0;
    int right = 1;
    for (int tile = 1; tile < rows * cols; tile++) {
      goal[row][col] = tile;
      boolean atEdge = row + down == rows || col + right == cols || col + right < 0;
      if (atEdge || goal[row + down][col + right] != 0) {
        int wasDown = down;
        down = right;
        right = -wasDown;
      }
      row += down;
      col += right;
    }
  }
}
