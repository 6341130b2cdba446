package dev.clew.puzzle.blocks.rules;

import java.util.Arrays;

/** A grid that blocks are put on and lifted off. It says where a lifted block fits and can go. */
public final class Tray {
  private final BlocksRules rules;

  /** For each row, a bit for each column that holds a wall or a block. */
  private final int[] taken;

  // What the last flood found.
  private final int[] reached = new int[TrayCells.COUNT];
  private final byte[] cameBy = new byte[TrayCells.COUNT];
  private final int[] seen = new int[TrayCells.SIDE];

  /** A tray with only its walls. */
  public Tray(BlocksRules rules) {
    this.rules = rules;
    taken = rules.walls().clone();
  }

  /** Clears the tray, and puts each block at its corner. */
  public void setUp(int[] corners) {
    System.arraycopy(rules.walls(), 0, taken, 0, taken.length);
    for (int block = 0; block < corners.length; block++) {
      toggle(rules.blocks()[block], corners[block]);
    }
  }

  /** Puts a block down at this corner, or lifts it off. */
  public void toggle(Block block, int corner) {
    for (int row = 0; row < block.height; row++) {
      taken[TrayCells.row(corner) + row] ^= block.rows[row] << TrayCells.col(corner);
    }
  }

  public boolean isInside(Block block, int top, int left) {
    return (top | left | (rules.rows() - block.height - top) | (rules.cols() - block.width - left))
        >= 0;
  }

  public boolean fits(Block block, int top, int left) {
    if (!isInside(block, top, left)) {
      return false;
    }
    for (int row = 0; row < block.height; row++) {
      if ((taken[top + row] & block.rows[row] << left) != 0) {
        return false;
      }
    }
    return true;
  }

  /** A lifted block's corner after one step, or {@link TrayCells#NONE} if it cannot take it. */
  public int step(Block block, int corner, int direction) {
    int top = TrayCells.row(corner) + TrayCells.down(direction);
    int left = TrayCells.col(corner) + TrayCells.right(direction);
    return rules.allows(block, direction) && fits(block, top, left)
        ? TrayCells.at(top, left)
        : TrayCells.NONE;
  }

  /**
   * Finds the corners that a lifted block can reach in one move, and returns their number. The
   * first is the corner that it starts from.
   */
  public int flood(Block block, int start, MoveMetric metric) {
    Arrays.fill(seen, 0);
    see(start);
    reached[0] = start;
    int count = 1;
    for (int next = 0; next < (metric == MoveMetric.STEP ? 1 : count); next++) {
      int from = reached[next];
      for (int direction = 0; direction < 4; direction++) {
        boolean turns = next > 0 && direction != cameBy[from];
        int to =
            turns && metric == MoveMetric.SLIDE ? TrayCells.NONE : step(block, from, direction);
        if (to != TrayCells.NONE && see(to)) {
          cameBy[to] = (byte) direction;
          reached[count++] = to;
        }
      }
    }
    return count;
  }

  /** Marks a corner, and returns whether it was new. */
  private boolean see(int corner) {
    int before = seen[TrayCells.row(corner)];
    seen[TrayCells.row(corner)] = before | 1 << TrayCells.col(corner);
    return (before >> TrayCells.col(corner) & 1) == 0;
  }

  /** One of the corners that the last flood found. */
  public int reached(int index) {
    return reached[index];
  }

  /** The letters of a shortest way to a corner that the last flood found. */
  public String routeTo(int corner) {
    StringBuilder route = new StringBuilder();
    while (corner != reached[0]) {
      int direction = cameBy[corner];
      route.append(TrayCells.DIRECTIONS.charAt(direction));
      corner -= TrayCells.at(TrayCells.down(direction), TrayCells.right(direction));
    }
    return route.reverse().toString();
  }
}
