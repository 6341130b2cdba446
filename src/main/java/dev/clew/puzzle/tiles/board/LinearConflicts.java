package dev.clew.puzzle.tiles.board;

import java.util.Arrays;

/**
 * Manhattan distance plus linear conflicts, over boards that hold each tile's home.
 *
 * <p>Of the tiles that are in their home row, only some that are already in order can stay in it.
 * Each of the others must step out and back: two moves that the distance does not count. The same
 * holds for columns. So a line adds two for every tile outside its longest ordered subsequence.
 * Adding two for every reversed pair instead would be too much where three tiles conflict.
 *
 * <p>The heuristic is zero only at the goal, and every move changes it by exactly one.
 */
public final class LinearConflicts {
  /** Tables have this many entries a row, so that {@link TileBoard#BLANK} is an index too. */
  private static final int HOMES = 128;

  private final Shape shape;

  /** By line (rows, then columns) and home: a bit for the home's place in the line, if in it. */
  private final long[] places;

  /** By cell and direction: the line that a move in that direction crosses there. */
  private final int[] crossed;

  private final int[][] cellsOfLine;

  LinearConflicts(Shape shape) {
    this.shape = shape;
    places = new long[(shape.rows + shape.cols) * HOMES];
    crossed = new int[shape.cells * 4];
    cellsOfLine = new int[shape.rows + shape.cols][];
    Arrays.setAll(cellsOfLine, line -> new int[line < shape.rows ? shape.cols : shape.rows]);
    for (int cell = 0; cell < shape.cells; cell++) {
      int row = shape.row(cell);
      int col = shape.col(cell);
      cellsOfLine[row][col] = cell;
      cellsOfLine[shape.rows + col][row] = cell;
      // A single row or column may be too long for a word, and solvable ones have no conflict.
      if (!shape.isLine()) {
        places[row * HOMES + cell] = 1L << col;
        places[(shape.rows + col) * HOMES + cell] = 1L << row;
      }
      for (int direction = 0; direction < 4; direction++) {
        crossed[cell * 4 + direction] = Shape.isVertical(direction) ? row : shape.rows + col;
      }
    }
  }

  public int of(byte[] board) {
    int moves = 0;
    for (int cell = 0; cell < shape.cells; cell++) {
      moves += board[cell] == TileBoard.BLANK ? 0 : shape.distance(cell, board[cell]);
    }
    for (int line = 0; line < shape.rows + shape.cols; line++) {
      moves += 2 * mustLeave(line, board);
    }
    return moves;
  }

  /** What a move of the blank would add, 1 or -1, on the board that starts at {@code at}. */
  public int change(byte[] boards, int at, int blank, int direction) {
    int from = shape.beside(blank, direction);
    int home = boards[at + from];
    int change = shape.distance(blank, home) - shape.distance(from, home);
    // A tile that comes nearer may enter its home line; one that goes away may leave it.
    int cell = change < 0 ? blank : from;
    int line = crossed[cell * 4 + direction];
    return places[line * HOMES + home] == 0
        ? change
        : change - 2 * change * conflictsAdded(line, boards, at, cell, home);
  }

  /** 1 if a tile's move enters or leaves its home line; at 0, only its distance changes. */
  public int crossesHomeLine(int home, int from, int to, int direction) {
    long place =
        places[crossed[from * 4 + direction] * HOMES + home]
            | places[crossed[to * 4 + direction] * HOMES + home];
    return (int) (-place >>> 63);
  }

  /** How many tiles must leave a line. */
  private int mustLeave(int line, byte[] board) {
    long present = 0;
    long tails = 0;
    for (int cell : cellsOfLine[line]) {
      long place = places[line * HOMES + board[cell]];
      present |= place;
      tails = extend(tails, place);
    }
    return Long.bitCount(present) - Long.bitCount(tails);
  }

  /** How many more must leave a line, 0 or 1, with this tile on that cell than with none there. */
  private int conflictsAdded(int line, byte[] boards, int at, int onCell, int home) {
    long with = 0;
    long without = 0;
    long own = places[line * HOMES + home];
    for (int cell : cellsOfLine[line]) {
      long isOther = (long) -(cell ^ onCell) >> 63;
      long place = places[line * HOMES + boards[at + cell]] & isOther;
      with = extend(with, place | (own & ~isOther));
      without = extend(without, place);
    }
    return 1 + Long.bitCount(without) - Long.bitCount(with);
  }

  /**
   * Patience sorting in a bit set: a place takes over from the lowest one above it. In the end the
   * set is as large as the longest ascending subsequence. A place of zero changes nothing.
   */
  private static long extend(long tails, long place) {
    return (tails ^ Long.lowestOneBit(tails & -place)) | place;
  }
}
