package dev.clew.puzzle.sokoban.bitboard;

import static java.lang.Long.rotateLeft;

import dev.clew.puzzle.sokoban.board.Heading;
import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.pruning.Deadlocks;

/** Pushes or pulls on a {@link BitFloor}, without those that keep a box from its destinations. */
final class BitMoves {
  private final Heading heading;
  private final long destinations;
  private final int width;

  /** By direction, the cells from which a box can be moved to a live square. */
  private final long[] origins = new long[Lurd.DIRECTIONS];

  // By direction, the rotations from the moving box to the other cells of the move.
  private final int[] toBoxAfter = new int[Lurd.DIRECTIONS];
  private final int[] toPlayerBefore = new int[Lurd.DIRECTIONS];
  private final int[] toPlayerAfter = new int[Lurd.DIRECTIONS];
  private final int[] toFreeCell = new int[Lurd.DIRECTIONS];

  BitMoves(BitFloor floor, Heading heading, long destinations) {
    this.heading = heading;
    this.destinations = destinations;
    width = floor.shift(Lurd.DOWN);
    long live = floor.boxRange(heading.reverse(), destinations);
    for (int direction = 0; direction < Lurd.DIRECTIONS; direction++) {
      int shift = floor.shift(direction);
      origins[direction] = floor.boxOrigins(heading, direction) & rotateLeft(live, -shift);
      toBoxAfter[direction] = shift;
      toPlayerBefore[direction] = heading.playerBefore(0, shift);
      toPlayerAfter[direction] = heading.playerAfter(0, shift);
      toFreeCell[direction] = heading.mustBeFree(0, shift);
    }
  }

  /** The boxes that can be moved one way by a player who may be on any of some cells. */
  long movable(long boxes, long player, int direction) {
    long besidePlayer = rotateLeft(player, -toPlayerBefore[direction]);
    long blocked = rotateLeft(boxes, -toFreeCell[direction]);
    return boxes & origins[direction] & besidePlayer & ~blocked;
  }

  long boxesAfter(long boxes, long box, int direction) {
    return boxes ^ box ^ rotateLeft(box, toBoxAfter[direction]);
  }

  long playerBefore(long box, int direction) {
    return rotateLeft(box, toPlayerBefore[direction]);
  }

  long playerAfter(long box, int direction) {
    return rotateLeft(box, toPlayerAfter[direction]);
  }

  /** Whether pushes have frozen a box off its target: {@link Deadlocks}, on all boxes at once. */
  boolean isFrozen(long boxes) {
    if (heading == Heading.PULL) {
      return false;
    }
    long held = boxes;
    long before;
    do {
      before = stillHeld(held);
      held = stillHeld(before);
    } while ((held & ~destinations) != 0 && held != before);
    return (held & ~destinations) != 0;
  }

  /** Drops the boxes that could move if only these others were in their way. */
  private long stillHeld(long held) {
    long heldInRow = ~(origins[Lurd.LEFT] | origins[Lurd.RIGHT]) | held << 1 | held >>> 1;
    long heldInColumn = ~(origins[Lurd.UP] | origins[Lurd.DOWN]) | held << width | held >>> width;
    return held & heldInRow & heldInColumn;
  }
}
