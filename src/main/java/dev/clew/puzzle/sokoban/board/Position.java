package dev.clew.puzzle.sokoban.board;

import java.util.Arrays;

/** The player's cell and the boxes' cells, in ascending order. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
public record Position(Warehouse warehouse, int player, int[] boxes) {
  public boolean isSolved() {
    return Arrays.equals(boxes, warehouse.targets());
  }
}
