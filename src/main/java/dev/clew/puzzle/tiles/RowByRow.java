package dev.clew.puzzle.tiles;

import java.util.Arrays;

/**
 * Solves any solvable board as a person does: row by row, then the last two rows column by column,
 * never touching what is done. The solution is long, but it is certain and takes about a
 * millisecond, so it is the answer of last resort.
 *
 * <p>Each stage is a breadth-first search over the cells of the blank and of one or two tiles. The
 * last two tiles of a line go in together, since one alone would have to push the other out.
 */
final class RowByRow {
  private static final int CELL_BITS = 5;
  private static final int CELL = (1 << CELL_BITS) - 1;

  private final Shape shape;
  private final byte[] homes;
  private int blank;

  /** The goal with its blank slid to the last cell, where the method leaves it. */
  private final byte[] target;

  /** The cells that are done, a bit each. */
  private int fixed;

  private int[] path = {};

  /** Goes up by four a stage, so that one stage's marks need no clearing for the next. */
  private int stage;

  /** By state: the stage plus the direction that reached it. */
  private final byte[] reachedBy = new byte[1 << (3 * CELL_BITS)];

  private final char[] queue;

  private RowByRow(Board board, int[] toLastCell) {
    shape = board.shape;
    homes = board.homes();
    blank = board.blank;
    target = board.goal();
    shape.follow(toLastCell, target, board.blankHome);
    queue = new char[shape.cells * shape.cells * shape.cells];
  }

  /** The blank's directions, for a solvable board of at least two rows and two columns. */
  static int[] solve(Board board) {
    int[] toLastCell = board.shape.route(board.blankHome, board.shape.cells - 1);
    RowByRow solver = new RowByRow(board, toLastCell);
    solver.fillAll();
    for (int step = toLastCell.length - 1; step >= 0; step--) {
      solver.append(Shape.opposite(toLastCell[step]));
    }
    return solver.path;
  }

  private void fillAll() {
    int lastTwoRows = shape.cells - 2 * shape.cols;
    for (int cell = 0; cell < lastTwoRows; cell++) {
      int toRowEnd = shape.cols - 1 - shape.col(cell);
      if (toRowEnd > 0) {
        fill(cell, toRowEnd == 1 ? cell + 1 : cell);
      }
    }
    for (int cell = lastTwoRows; cell < lastTwoRows + shape.cols - 1; cell++) {
      fill(cell, cell + shape.cols);
    }
    int aboveLast = shape.cells - 1 - shape.cols;
    fill(aboveLast, aboveLast);
  }

  /** Brings two cells, or one given twice, their tiles by the fewest moves. */
  private void fill(int first, int second) {
    int start =
        stateOf(blank, Board.cellOf(target[first], homes), Board.cellOf(target[second], homes));
    int filled = stateOf(0, first, second);
    stage += 4;
    reachedBy[start] = (byte) stage;
    queue[0] = (char) start;
    int head = 0;
    for (int tail = 1; (queue[head] & ~CELL) != filled; head++) {
      int state = queue[head];
      for (int left = shape.directionsFrom(state & CELL); left != 0; left &= left - 1) {
        int direction = Integer.numberOfTrailingZeros(left);
        int next = after(state, direction);
        if (reachedBy[next] < stage && (fixed & (1 << (next & CELL))) == 0) {
          reachedBy[next] = (byte) (stage + direction);
          queue[tail++] = (char) next;
        }
      }
    }
    playPathTo(queue[head], start);
    fixed |= (1 << first) | (1 << second);
  }

  private void playPathTo(int state, int start) {
    if (state != start) {
      int direction = reachedBy[state] - stage;
      playPathTo(after(state, Shape.opposite(direction)), start);
      append(direction);
    }
  }

  private void append(int direction) {
    blank = shape.slide(homes, 0, blank, direction);
    boolean undoes = path.length > 0 && path[path.length - 1] == Shape.opposite(direction);
    path = Arrays.copyOf(path, path.length + (undoes ? -1 : 1));
    if (!undoes) {
      path[path.length - 1] = direction;
    }
  }

  private int after(int state, int direction) {
    int empty = state & CELL;
    int first = (state >> CELL_BITS) & CELL;
    int second = state >> (2 * CELL_BITS);
    int from = shape.beside(empty, direction);
    return stateOf(from, first == from ? empty : first, second == from ? empty : second);
  }

  private static int stateOf(int empty, int first, int second) {
    return (second << (2 * CELL_BITS)) | (first << CELL_BITS) | empty;
  }
}
