package dev.clew.puzzle.sokoban.pruning;

import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.board.Objective;
import dev.clew.puzzle.sokoban.board.PlayerReach;
import dev.clew.puzzle.sokoban.board.PushBoard;
import dev.clew.puzzle.sokoban.board.Warehouse;

/**
 * PI-corral pruning. A corral is floor that boxes fence off from the player. It is a PI-corral if
 * the first push of its fence can only go inward, and the player can make every such push now.
 *
 * <p>If a PI-corral has an empty target or a box off its target, some fence box must be pushed in
 * sooner or later. That push takes nothing from the rest of the floor, so it may as well come
 * first, and all other pushes can be left out. This keeps the fewest pushes, but not the fewest
 * moves. Where there is no push inward, the position is lost.
 */
public final class Corrals {
  private static final int NOT_PI = Integer.MAX_VALUE;

  private final PushBoard board;
  private final PlayerReach reach;
  private final Warehouse warehouse;

  /** By cell, the number of the last corral that held it, as floor or as fence. */
  private final long[] corralOf;

  private final int[] members;
  private final int[] inward;
  private long corral;
  private int size;

  public Corrals(PushBoard board, PlayerReach reach) {
    this.board = board;
    this.reach = reach;
    warehouse = board.warehouse();
    corralOf = new long[warehouse.grid().size()];
    members = new int[warehouse.grid().size()];
    inward = new int[Lurd.DIRECTIONS * board.boxes().length];
  }

  /**
   * Replaces a position's pushes with those of its narrowest PI-corral, if it has one. Returns
   * their number. Where walks are not free it only finds lost positions.
   */
  public int prune(int[] pushes, int count, Objective objective) {
    long earlier = corral;
    int fewest = count;
    for (int box : board.boxes()) {
      for (int direction = 0; direction < Lurd.DIRECTIONS && fewest > 0; direction++) {
        int cell = box + warehouse.offset(direction);
        if (board.isFree(cell) && !reach.reaches(cell) && corralOf[cell] <= earlier) {
          int needed = pushesIntoCorralAt(cell);
          if (needed < fewest && (needed == 0 || objective == Objective.PUSHES)) {
            fewest = needed;
            System.arraycopy(inward, 0, pushes, 0, needed);
          }
        }
      }
    }
    return fewest;
  }

  /** Grows the corral until nothing outside it stands in the way of a push of its fence. */
  private int pushesIntoCorralAt(int seed) {
    corral++;
    size = 0;
    add(seed);
    int count = 0;
    boolean unfinished = false;
    for (int member = 0; member < size; member++) {
      int cell = members[member];
      unfinished |= board.hasBox(cell) != warehouse.isTarget(cell);
      for (int direction = 0; direction < Lurd.DIRECTIONS && board.hasBox(cell); direction++) {
        int behind = cell - warehouse.offset(direction);
        int ahead = cell + warehouse.offset(direction);
        if (!warehouse.isFloor(behind)
            || warehouse.isDeadSquare(ahead)
            || holds(behind)
            || (holds(ahead) && board.hasBox(ahead))) {
          continue;
        }
        if (!reach.reaches(behind)) {
          add(behind);
        } else if (reach.reaches(ahead)) {
          return NOT_PI;
        } else {
          add(ahead);
          if (board.isFree(ahead)) {
            inward[count++] = Lurd.push(cell, direction);
          }
        }
      }
    }
    return unfinished ? count : NOT_PI;
  }

  /** Adds a box, or a free cell with all the floor joined to it and the boxes round that. */
  private void add(int first) {
    int member = size;
    include(first);
    for (; member < size; member++) {
      int cell = members[member];
      for (int direction = 0; direction < Lurd.DIRECTIONS && board.isFree(cell); direction++) {
        include(cell + warehouse.offset(direction));
      }
    }
  }

  private void include(int cell) {
    if (warehouse.isFloor(cell) && !holds(cell)) {
      corralOf[cell] = corral;
      members[size++] = cell;
    }
  }

  private boolean holds(int cell) {
    return corralOf[cell] == corral;
  }
}
