package dev.clew.puzzle.tiles.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of cells, numbered in reading order. There is one instance a rectangle.
 *
 * <p>Searches record a move as the direction in which the blank goes, and try directions in
 * ascending order.
 */
public final class Shape {
  public static final int MOST_CELLS = 100;

  private static final int UP = 0;
  private static final int LEFT = 1;
  private static final int RIGHT = 2;
  private static final int DOWN = 3;

  private static final Map<Integer, Shape> KNOWN = new ConcurrentHashMap<>();

  public final int rows;
  public final int cols;
  public final int cells;

  private final int[] offsets;
  private final int[] directions;
  private final byte[] distances;
  private final List<int[]> symmetries = new ArrayList<>();

  // Made when first needed. It is immutable, so a race only makes it twice.
  private @Nullable LinearConflicts heuristic;

  private Shape(int rows, int cols) {
    this.rows = rows;
    this.cols = cols;
    cells = rows * cols;
    offsets = new int[] {-cols, -1, 1, cols};
    directions = new int[cells];
    for (int cell = 0; cell < cells; cell++) {
      directions[cell] =
          (row(cell) > 0 ? 1 << UP : 0)
              | (col(cell) > 0 ? 1 << LEFT : 0)
              | (col(cell) < cols - 1 ? 1 << RIGHT : 0)
              | (row(cell) < rows - 1 ? 1 << DOWN : 0);
    }
    distances = new byte[cells * cells];
    for (int from = 0; from < cells; from++) {
      for (int to = 0; to < cells; to++) {
        distances[from * cells + to] =
            (byte) (Math.abs(row(from) - row(to)) + Math.abs(col(from) - col(to)));
      }
    }
    for (int flips = 0; flips < 4; flips++) {
      if (rows >= cols) {
        symmetries.add(symmetry(flips, false));
      }
      if (rows <= cols) {
        symmetries.add(symmetry(flips, true));
      }
    }
  }

  public static Shape of(int rows, int cols) {
    int key = rows * (MOST_CELLS + 1) + cols;
    Shape known = KNOWN.get(key);
    return known != null ? known : KNOWN.computeIfAbsent(key, unused -> new Shape(rows, cols));
  }

  public static int opposite(int direction) {
    return direction ^ 3;
  }

  static boolean isVertical(int direction) {
    return direction == UP || direction == DOWN;
  }

  public int row(int cell) {
    return cell / cols;
  }

  public int col(int cell) {
    return cell % cols;
  }

  /** The directions that stay on the board, one bit each. */
  public int directionsFrom(int cell) {
    return directions[cell];
  }

  /** The same, without the one that undoes the move that arrived here. */
  public int directionsOnFrom(int cell, int arrivedBy) {
    return directions[cell] & ~(1 << opposite(arrivedBy));
  }

  public int beside(int cell, int direction) {
    return cell + offsets[direction];
  }

  public int distance(int from, int to) {
    return distances[from * cells + to];
  }

  /** The directions of a shortest way between two cells, the vertical ones first. */
  public int[] route(int from, int to) {
    int[] route = new int[distance(from, to)];
    int vertical = Math.abs(row(from) - row(to));
    for (int step = 0; step < route.length; step++) {
      if (step < vertical) {
        route[step] = row(to) < row(from) ? UP : DOWN;
      } else {
        route[step] = col(to) < col(from) ? LEFT : RIGHT;
      }
    }
    return route;
  }

  /** Moves the blank, which stands on that cell of the board, along a route. */
  public void follow(int[] route, byte[] board, int blank) {
    for (int direction : route) {
      blank = slide(board, 0, blank, direction);
    }
  }

  /** Makes one move on the board that starts at {@code boards[at]}; returns the blank's cell. */
  public int slide(byte[] boards, int at, int blank, int direction) {
    int from = beside(blank, direction);
    byte tile = boards[at + from];
    boards[at + from] = boards[at + blank];
    boards[at + blank] = tile;
    return from;
  }

  public boolean isLine() {
    return rows == 1 || cols == 1;
  }

  /** This rectangle turned, if need be, so that it is no wider than tall. */
  public Shape upright() {
    return rows >= cols ? this : of(/* rows= */ cols, /* cols= */ rows);
  }

  /** Every way to lay this rectangle on the {@link #upright} one, as maps from cell to cell. */
  public List<int[]> symmetries() {
    return symmetries;
  }

  private int[] symmetry(int flips, boolean transposed) {
    int[] map = new int[cells];
    for (int cell = 0; cell < cells; cell++) {
      int row = (flips & 1) == 0 ? row(cell) : rows - 1 - row(cell);
      int col = (flips & 2) == 0 ? col(cell) : cols - 1 - col(cell);
      map[cell] = transposed ? col * rows + row : row * cols + col;
    }
    return map;
  }

  public LinearConflicts heuristic() {
    LinearConflicts known = heuristic;
    if (known == null) {
      known = new LinearConflicts(this);
      heuristic = known;
    }
    return known;
  }

  @Override
  public String toString() {
    return rows + "x" + cols;
  }
}
