package dev.clew.puzzle.tiles;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.tiles.board.Shape;
import java.util.List;

/** Checks a request's {@code puzzle}. */
final class TilesReader {
  private static final List<String> FIELDS = List.of("type", "board", "goal");

  private TilesReader() {}

  static Puzzle read(Field puzzle) {
    puzzle.allowOnly(FIELDS);
    Field rows = puzzle.get("board");
    Shape shape = readShape(rows);
    byte[] tiles = readTiles(rows, shape);
    Field goal = puzzle.get("goal");
    if (!goal.isPresent()) {
      return new TilesPuzzle(shape, tiles, ascending(shape));
    }
    Shape goalShape = readShape(goal);
    if (goalShape != shape) {
      throw goal.invalid(
          "is %s and the board is %s (rows x columns); they must have the same shape"
              .formatted(goalShape, shape));
    }
    return new TilesPuzzle(shape, tiles, readTiles(goal, shape));
  }

  private static Shape readShape(Field rows) {
    if (!rows.isList() || rows.size() == 0) {
      throw rows.expected("an array of rows of numbers, such as [[1, 2], [0, 3]]");
    }
    if (!rows.get(0).isList()) {
      throw rows.get(0).expected("a row: an array of numbers, with 0 for the blank");
    }
    int cols = rows.get(0).size();
    long cells = (long) rows.size() * cols;
    if (cells < 2 || cells > Shape.MOST_CELLS) {
      throw rows.invalid("must have from 2 to " + Shape.MOST_CELLS + " cells, not " + cells);
    }
    for (int row = 1; row < rows.size(); row++) {
      Field numbers = rows.get(row);
      if (!numbers.isList() || numbers.size() != cols) {
        throw numbers.expected("an array of " + cols + ", like the first row");
      }
    }
    return Shape.of(rows.size(), cols);
  }

  private static byte[] readTiles(Field rows, Shape shape) {
    byte[] tiles = new byte[shape.cells];
    boolean[] present = new boolean[shape.cells];
    for (int row = 0; row < shape.rows; row++) {
      Field numbers = rows.get(row);
      for (int col = 0; col < shape.cols; col++) {
        int tile = numbers.get(col).asInt(0, shape.cells - 1);
        if (present[tile]) {
          throw numbers
              .get(col)
              .invalid(
                  "%d appears twice; each number from 0 (the blank) to %d must appear once"
                      .formatted(tile, shape.cells - 1));
        }
        present[tile] = true;
        tiles[row * shape.cols + col] = (byte) tile;
      }
    }
    return tiles;
  }

  /** The default goal. */
  static byte[] ascending(Shape shape) {
    byte[] goal = new byte[shape.cells];
    for (int cell = 0; cell < shape.cells - 1; cell++) {
      goal[cell] = (byte) (cell + 1);
    }
    return goal;
  }
}
