package dev.clew.puzzle.blocks.rules;

/**
 * All of a puzzle but where its blocks stand.
 *
 * @param walls for each row, a bit for each column that is a wall
 */
@SuppressWarnings("ArrayRecordComponent") // Read in inner loops; never compared or changed.
public record BlocksRules(
    int rows, int cols, int[] walls, Block[] blocks, boolean lengthwise, MoveMetric metric) {

  public boolean isWall(int row, int col) {
    return (walls[row] >> col & 1) != 0;
  }

  /** False where {@code lengthwise} forbids the direction. */
  public boolean allows(Block block, int direction) {
    return !lengthwise || (block.height == 1) == (TrayCells.down(direction) == 0);
  }

  /** The row of a bar that lies flat, or 16 more than the column of one that stands upright. */
  public static int lane(Block bar, int corner) {
    return bar.height == 1 ? TrayCells.row(corner) : TrayCells.SIDE + TrayCells.col(corner);
  }

  /** The number of cells that are neither wall nor block. */
  public int emptyCells() {
    int empty = rows * cols;
    for (int row : walls) {
      empty -= Integer.bitCount(row);
    }
    for (Block block : blocks) {
      empty -= block.offsets.length;
    }
    return empty;
  }
}
