package dev.clew.puzzle.sokoban.pruning;

import dev.clew.puzzle.PaddedGrid;
import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.Warehouse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The turns and mirrorings that leave a level's floor, its targets and its first boxes as they are.
 * A position and its images are as far from the goal, so a search needs only one of them. The
 * player's first cell need not be symmetric. Each symmetry is a number below {@link #count}.
 */
public final class FloorSymmetries {
  public static final int IDENTITY = 0;

  private static final int FLIP_ROWS = 1;
  private static final int FLIP_COLUMNS = 2;
  private static final int TRANSPOSE = 4;

  private final Warehouse warehouse;

  /** By symmetry, the image of each floor cell. */
  private final List<int[]> images = new ArrayList<>();

  public FloorSymmetries(Position start) {
    warehouse = start.warehouse();
    PaddedGrid grid = warehouse.grid();
    int[] floor = IntStream.range(0, grid.size()).filter(warehouse::isFloor).toArray();
    IntSummaryStatistics rows = Arrays.stream(floor).map(grid::rowOf).summaryStatistics();
    IntSummaryStatistics cols = Arrays.stream(floor).map(grid::colOf).summaryStatistics();
    int height = rows.getMax() - rows.getMin();
    int width = cols.getMax() - cols.getMin();
    for (int how = 0; how < (height == width ? 2 * TRANSPOSE : TRANSPOSE); how++) {
      int[] image = new int[grid.size()];
      for (int cell : floor) {
        int row = grid.rowOf(cell) - rows.getMin();
        int col = grid.colOf(cell) - cols.getMin();
        row = (how & FLIP_ROWS) == 0 ? row : height - row;
        col = (how & FLIP_COLUMNS) == 0 ? col : width - col;
        image[cell] =
            (how & TRANSPOSE) == 0
                ? grid.cell(rows.getMin() + row, cols.getMin() + col)
                : grid.cell(rows.getMin() + col, cols.getMin() + row);
      }
      if (keeps(image, start.boxes()) && keeps(image, warehouse.targets()) && keeps(image, floor)) {
        images.add(image);
      }
    }
  }

  private static boolean keeps(int[] image, int[] ascending) {
    return Arrays.stream(ascending)
        .allMatch(cell -> Arrays.binarySearch(ascending, image[cell]) >= 0);
  }

  public int count() {
    return images.size();
  }

  public int imageOf(int cell, int symmetry) {
    return images.get(symmetry)[cell];
  }

  /** For a push or a pull in {@link Lurd}'s code. */
  public int imageOfMove(int move, int symmetry) {
    int box = imageOf(Lurd.boxOf(move), symmetry);
    int to = imageOf(Lurd.boxOf(move) + warehouse.offset(Lurd.directionOf(move)), symmetry);
    int direction = 0;
    while (box + warehouse.offset(direction) != to) {
      direction++;
    }
    return Lurd.push(box, direction);
  }

  /** The symmetry that does what these two do, one after the other. */
  public int combine(int first, int second) {
    if (first == IDENTITY || second == IDENTITY) {
      return first + second;
    }
    int[] both = Arrays.stream(images.get(first)).map(cell -> imageOf(cell, second)).toArray();
    int symmetry = 0;
    while (!Arrays.equals(images.get(symmetry), both)) {
      symmetry++;
    }
    return symmetry;
  }

  public int inverseOf(int symmetry) {
    int inverse = 0;
    while (!Arrays.equals(images.get(combine(symmetry, inverse)), images.get(IDENTITY))) {
      inverse++;
    }
    return inverse;
  }
}
