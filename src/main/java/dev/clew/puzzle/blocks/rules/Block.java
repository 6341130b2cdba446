package dev.clew.puzzle.blocks.rules;

import java.util.Arrays;

/** A block's name, shape and goal. It stands at its corner: the top left of its bounding box. */
public final class Block {
  /** A code point. */
  public final int letter;

  public final int height;
  public final int width;

  /** Added to the corner, these give the block's cells in reading order. */
  public final int[] offsets;

  /** The corner that it must reach, or {@link TrayCells#NONE}. */
  public final int goal;

  /** For each row of the bounding box, a bit for each column that the block covers. */
  final int[] rows;

  public Block(int letter, int[] offsets, int goal) {
    this.letter = letter;
    this.offsets = offsets;
    this.goal = goal;
    height = TrayCells.row(offsets[offsets.length - 1]) + 1;
    rows = new int[height];
    int widest = 0;
    for (int offset : offsets) {
      rows[TrayCells.row(offset)] |= 1 << TrayCells.col(offset);
      widest = Math.max(widest, TrayCells.col(offset) + 1);
    }
    width = widest;
  }

  public String name() {
    return Character.toString(letter);
  }

  public boolean hasGoal() {
    return goal != TrayCells.NONE;
  }

  public boolean covers(int corner, int cell) {
    return Arrays.binarySearch(offsets, cell - corner) >= 0;
  }

  /** The code of the move between two corners. */
  public int move(int from, int to) {
    return TrayCells.move(from + offsets[0], to + offsets[0]);
  }
}
