package dev.clew.puzzle.blocks.rules;

/**
 * Cells and moves as numbers. A cell is {@code 16 * row + col} on a grid of any size.
 *
 * <p>A move names no block, only where the block's first cell in reading order was and where it
 * ends. So a search may treat like blocks as interchangeable, and its moves still fit the user's.
 *
 * <pre>
 *   bit  15       12 11        8 7         4 3         0
 *       |  from row |  from col |   to row  |   to col  |
 * </pre>
 */
public final class TrayCells {
  public static final int SIDE = 16;
  public static final int COUNT = SIDE * SIDE;
  public static final int NONE = -1;

  /** A direction is an index into this. */
  public static final String DIRECTIONS = "UDLR";

  private static final int[] DOWN = {-1, 1, 0, 0};
  private static final int[] RIGHT = {0, 0, -1, 1};

  private TrayCells() {}

  public static int at(int row, int col) {
    return row * SIDE + col;
  }

  public static int row(int cell) {
    return cell >> 4;
  }

  public static int col(int cell) {
    return cell & 15;
  }

  public static int down(int direction) {
    return DOWN[direction];
  }

  public static int right(int direction) {
    return RIGHT[direction];
  }

  public static int move(int from, int to) {
    return from << 8 | to;
  }

  public static int from(int move) {
    return move >> 8;
  }

  public static int to(int move) {
    return move & 255;
  }

  public static String describe(int cell) {
    return "row " + row(cell) + ", col " + col(cell);
  }
}
