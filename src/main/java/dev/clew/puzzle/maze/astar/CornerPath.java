package dev.clew.puzzle.maze.astar;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.search.budget.Budget;

/**
 * A path as its start, each turn and its end.
 *
 * @param cells rows and columns in turn
 * @param length its number of steps, of which {@code diagonals} are diagonal
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
public record CornerPath(int[] cells, int length, int diagonals) {
  public int[] moves(Budget budget) {
    int[] moves = budget.newInts(length);
    for (int at = 2, end = 0; at < cells.length; at += 2) {
      int down = cells[at] - cells[at - 2];
      int right = cells[at + 1] - cells[at - 1];
      int code = Step.toward(down, right).code;
      for (int times = Math.max(Math.abs(down), Math.abs(right)); times > 0; times--) {
        moves[end++] = code;
      }
      budget.spend(1);
    }
    return moves;
  }

  /** Collects a path from its end back to its start, and joins legs that are in line. */
  public static final class Backward {
    private final Budget budget;
    private int[] cells;

    /** Where the earliest cell so far is. */
    private int last;

    private int lastDirection;
    private int length;
    private int diagonals;

    public Backward(Cell end, Budget budget) {
      this.budget = budget;
      cells = budget.newInts(128);
      cells[0] = end.row();
      cells[1] = end.col();
    }

    public int row() {
      return cells[last];
    }

    public int col() {
      return cells[last + 1];
    }

    /** Adds a cell that is in line with the earliest so far, or is that cell. */
    public void comesFrom(int row, int col) {
      int down = row() - row;
      int right = col() - col;
      int direction = 3 * Integer.signum(down) + Integer.signum(right);
      if (direction == 0) {
        return;
      }
      length += Math.max(Math.abs(down), Math.abs(right));
      diagonals += Math.min(Math.abs(down), Math.abs(right));
      last += direction == lastDirection ? 0 : 2;
      lastDirection = direction;
      if (last == cells.length) {
        cells = Growth.doubled(cells, budget);
      }
      cells[last] = row;
      cells[last + 1] = col;
      budget.spend(1);
    }

    /** Adds a cell from which a sweep and then a run lead to the earliest so far. */
    public void jumpsFrom(int row, int col, boolean diagonal) {
      int down = row() - row;
      int right = col() - col;
      int swept = CanonicalSteps.sweepLength(down, right, diagonal);
      comesFrom(
          row + swept * Integer.signum(down), diagonal ? col + swept * Integer.signum(right) : col);
      comesFrom(row, col);
    }

    /** The caller counts the memory of the corners, if it keeps them. */
    public CornerPath finish() {
      int[] forward = new int[last + 2];
      for (int at = 0; at <= last; at += 2) {
        forward[at] = cells[last - at];
        forward[at + 1] = cells[last - at + 1];
      }
      budget.release((long) Integer.BYTES * cells.length);
      return new CornerPath(forward, length, diagonals);
    }
  }
}
