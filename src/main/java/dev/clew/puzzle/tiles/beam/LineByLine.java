package dev.clew.puzzle.tiles.beam;

import dev.clew.puzzle.tiles.board.Shape;
import dev.clew.puzzle.tiles.board.TileBoard;
import java.util.Arrays;

/**
 * Solves any solvable board as a person does. It fills an outer row or column, never touches it
 * again, and goes on until only a 2 x 2 square round the blank's home is left. The solution is
 * long, but it is certain and quick, so it is the answer of last resort.
 *
 * <p>Each move depends on the board alone, and not on the moves before. So after the first move of
 * a solution, the solution for the new board is the rest of it. {@link Fallback} relies on that.
 */
final class LineByLine {
  private static final int CELL_BITS = 3;
  private static final int CELL = (1 << CELL_BITS) - 1;

  private final Shape shape;
  private final byte[] homes;
  private final int blankHome;

  /** By home, the cell on which that tile stands. */
  private final int[] cellOf = new int[TileBoard.BLANK + 1];

  /** By cell, whether the blank must keep off it. */
  private final boolean[] fixed;

  private int blank;
  private int[] path = new int[256];
  private int length;

  // A breadth-first search's queue, and by state its first move, plus one.
  private final int[] queue = new int[1 << (3 * CELL_BITS)];
  private final byte[] firstMove = new byte[1 << (3 * CELL_BITS)];

  private LineByLine(Shape shape, byte[] homes, int blankHome) {
    this.shape = shape;
    this.homes = homes;
    this.blankHome = blankHome;
    fixed = new boolean[shape.cells];
    for (int cell = 0; cell < shape.cells; cell++) {
      cellOf[homes[cell]] = cell;
    }
    blank = cellOf[TileBoard.BLANK];
  }

  /** The blank's directions, for at least two rows and two columns. It changes the board. */
  static int[] solve(Shape shape, byte[] homes, int blankHome) {
    LineByLine solver = new LineByLine(shape, homes, blankHome);
    solver.fillAll();
    return Arrays.copyOf(solver.path, solver.length);
  }

  /** Takes a line off the longer side of what is left, at the end away from the blank's home. */
  private void fillAll() {
    int corner = 0;
    int rows = shape.rows;
    int cols = shape.cols;
    while (rows > 2 || cols > 2) {
      boolean isRow = rows >= cols;
      int across = isRow ? shape.cols : 1;
      int lines = isRow ? rows-- : cols--;
      int toHome =
          isRow
              ? shape.row(blankHome) - shape.row(corner)
              : shape.col(blankHome) - shape.col(corner);
      boolean nearEnd = 2 * toHome >= lines - 1;
      int first = nearEnd ? corner : corner + (lines - 1) * across;
      fillLine(first, isRow ? 1 : shape.cols, isRow ? cols : rows, nearEnd ? across : -across);
      corner += nearEnd ? across : 0;
    }
    int[] square = {corner, corner + 1, corner + shape.cols, corner + shape.cols + 1};
    int[] tiles = Arrays.stream(square).filter(cell -> cell != blankHome).toArray();
    // With two tiles and the blank at home, the third tile is too.
    while (cellOf[tiles[0]] != tiles[0] || cellOf[tiles[1]] != tiles[1] || blank != blankHome) {
      move(moveWithin(square, tiles[0], tiles[1], blankHome));
    }
  }

  private void fillLine(int first, int along, int count, int inward) {
    int last = first + (count - 1) * along;
    for (int cell = first; cell != last - along; cell += along) {
      while (cellOf[cell] != cell) {
        move(moveToPush(cellOf[cell], cell));
      }
      fixed[cell] = true;
    }
    fillEnd(last - along, last, inward);
  }

  /**
   * The last two tiles of a line go in together, since one alone would have to push the other out.
   * First they and the blank are gathered in a window of two cells by three.
   */
  private void fillEnd(int inner, int outer, int inward) {
    int[] window = {
      inner, outer, inner + inward, outer + inward, inner + 2 * inward, outer + 2 * inward
    };
    while (cellOf[inner] != inner || cellOf[outer] != outer) {
      boolean outerIsIn = indexIn(window, cellOf[outer]) >= 0;
      if (outerIsIn && indexIn(window, cellOf[inner]) >= 0 && indexIn(window, blank) >= 0) {
        move(moveWithin(window, inner, outer, -1));
      } else if (cellOf[inner] != outer) {
        move(moveToPush(cellOf[inner], outer));
      } else {
        fixed[outer] = true;
        move(moveToPush(cellOf[outer], outerIsIn ? -1 : outer + inward, window));
        fixed[outer] = false;
      }
    }
    fixed[inner] = true;
    fixed[outer] = true;
  }

  /**
   * The next move toward pushing a tile one cell nearer to a target, or with a target of -1, toward
   * the window. The blank takes the first of its shortest ways round the tile.
   */
  private int moveToPush(int tile, int target, int... window) {
    Arrays.fill(firstMove, 0, shape.cells, (byte) 0);
    queue[0] = blank;
    for (int head = 0, tail = 1; ; head++) {
      int cell = queue[head];
      if (target < 0 && indexIn(window, cell) >= 0) {
        return firstMove[cell] - 1;
      }
      for (int left = shape.directionsFrom(cell); left != 0; left &= left - 1) {
        int direction = Integer.numberOfTrailingZeros(left);
        int next = shape.beside(cell, direction);
        int first = head == 0 ? direction + 1 : firstMove[cell];
        if (next == tile) {
          if (target >= 0 && shape.distance(cell, target) < shape.distance(tile, target)) {
            return first - 1;
          }
        } else if (firstMove[next] == 0 && next != blank && !fixed[next]) {
          firstMove[next] = (byte) first;
          queue[tail++] = next;
        }
      }
    }
  }

  /**
   * The first move of the first shortest way to bring two tiles home without leaving a window, and
   * the blank to a cell unless that is -1. A state is three indexes into the window:
   *
   * <pre>
   *   bit  8          6 5         3 2     0
   *       | other tile | one tile  | blank |
   * </pre>
   */
  private int moveWithin(int[] window, int one, int other, int blankTarget) {
    Arrays.fill(firstMove, (byte) 0);
    int goal = stateOf(0, indexIn(window, one), indexIn(window, other));
    queue[0] =
        stateOf(
            indexIn(window, blank), indexIn(window, cellOf[one]), indexIn(window, cellOf[other]));
    for (int head = 0, tail = 1; ; head++) {
      int state = queue[head];
      int empty = state & CELL;
      if (state - empty == goal && (blankTarget < 0 || window[empty] == blankTarget)) {
        return firstMove[state] - 1;
      }
      for (int left = shape.directionsFrom(window[empty]); left != 0; left &= left - 1) {
        int direction = Integer.numberOfTrailingZeros(left);
        int from = indexIn(window, shape.beside(window[empty], direction));
        int next = from < 0 ? queue[0] : after(state, from);
        if (next != queue[0] && firstMove[next] == 0) {
          firstMove[next] = head == 0 ? (byte) (direction + 1) : firstMove[state];
          queue[tail++] = next;
        }
      }
    }
  }

  private static int after(int state, int from) {
    int empty = state & CELL;
    int one = state >> CELL_BITS & CELL;
    int other = state >> (2 * CELL_BITS);
    return stateOf(from, one == from ? empty : one, other == from ? empty : other);
  }

  private static int stateOf(int empty, int one, int other) {
    return other << (2 * CELL_BITS) | one << CELL_BITS | empty;
  }

  private static int indexIn(int[] window, int cell) {
    int index = window.length - 1;
    while (index >= 0 && window[index] != cell) {
      index--;
    }
    return index;
  }

  private void move(int direction) {
    int from = shape.slide(homes, 0, blank, direction);
    cellOf[homes[blank]] = blank;
    blank = from;
    if (length == path.length) {
      path = Arrays.copyOf(path, 2 * length);
    }
    path[length++] = direction;
  }
}
