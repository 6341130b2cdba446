package dev.clew.puzzle.sokoban.pruning;

import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.board.PushBoard;
import dev.clew.puzzle.sokoban.board.Warehouse;

/**
 * Finds boxes that can never reach a target: those on dead squares, and those that are frozen.
 *
 * <p>To find frozen boxes, it lifts off every box that could be pushed to a live square, then every
 * box that this frees, and so on. Each box that is left can move only after another of them has, so
 * none ever does.
 */
public final class Deadlocks {
  public static final int NONE = -1;

  private final PushBoard board;
  private final Warehouse warehouse;
  private final int stride;
  private final boolean[] lifted;
  private final int[] pending;

  public Deadlocks(PushBoard board) {
    this.board = board;
    warehouse = board.warehouse();
    stride = warehouse.grid().stride();
    lifted = new boolean[warehouse.grid().size()];
    pending = new int[(Lurd.DIRECTIONS + 1) * board.boxes().length];
  }

  /** The cell of a box that can never reach a target, or {@link #NONE} if none is found. */
  public int findLostBox() {
    for (int box : board.boxes()) {
      if (warehouse.isDeadSquare(box)) {
        return box;
      }
    }
    return findFrozenOffTarget();
  }

  /** Whether the push that brought a box to this cell has frozen some box off its target. */
  public boolean isFrozenByPushTo(int box) {
    return !canMove(box) && findFrozenOffTarget() != NONE;
  }

  /** By cell, whether it holds a box that can never move. */
  boolean[] findFrozen() {
    liftMovable();
    boolean[] frozen = new boolean[lifted.length];
    for (int box : board.boxes()) {
      frozen[box] = !lifted[box];
      lifted[box] = false;
    }
    return frozen;
  }

  private int findFrozenOffTarget() {
    liftMovable();
    int frozen = NONE;
    for (int box : board.boxes()) {
      if (frozen == NONE && !lifted[box] && !warehouse.isTarget(box)) {
        frozen = box;
      }
      lifted[box] = false;
    }
    return frozen;
  }

  private void liftMovable() {
    int[] boxes = board.boxes();
    System.arraycopy(boxes, 0, pending, 0, boxes.length);
    for (int size = boxes.length; size > 0; ) {
      int box = pending[--size];
      if (!lifted[box] && canMove(box)) {
        lifted[box] = true;
        for (int direction = 0; direction < Lurd.DIRECTIONS; direction++) {
          int neighbour = box + warehouse.offset(direction);
          if (board.hasBox(neighbour) && !lifted[neighbour]) {
            pending[size++] = neighbour;
          }
        }
      }
    }
  }

  private boolean canMove(int box) {
    return canMoveAlong(box, 1) || canMoveAlong(box, stride);
  }

  private boolean canMoveAlong(int box, int offset) {
    return isOpen(box - offset)
        && isOpen(box + offset)
        && !(warehouse.isDeadSquare(box - offset) && warehouse.isDeadSquare(box + offset));
  }

  private boolean isOpen(int cell) {
    return board.isFree(cell) || lifted[cell];
  }
}
