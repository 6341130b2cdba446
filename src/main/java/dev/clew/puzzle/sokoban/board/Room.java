package dev.clew.puzzle.sokoban.board;

import java.util.Arrays;
import java.util.Optional;

/**
 * The floor that walls leave open to the player. Levels often have more: spaces outside the outer
 * wall, or a walled-in box on its target as an ornament.
 */
public final class Room {
  private final Placement start;
  private final boolean[] floor;

  public Room(Placement start) {
    this.start = start;
    Warehouse warehouse = start.warehouse();
    floor = new boolean[warehouse.grid().size()];
    int[] queue = new int[floor.length];
    queue[0] = start.player();
    floor[start.player()] = true;
    for (int head = 0, size = 1; head < size; head++) {
      for (int direction = 0; direction < Lurd.DIRECTIONS; direction++) {
        int next = queue[head] + warehouse.offset(direction);
        if (warehouse.isFloor(next) && !floor[next]) {
          floor[next] = true;
          queue[size++] = next;
        }
      }
    }
  }

  public boolean contains(int cell) {
    return floor[cell];
  }

  /** A proof that the start has no solution, where a look at it gives one. */
  public Optional<String> whyUnsolvable() {
    Warehouse warehouse = start.warehouse();
    CellGrid grid = warehouse.grid();
    PushBoard board = new PushBoard(start);
    for (int cell = 0; cell < floor.length; cell++) {
      if (!floor[cell] && board.hasBox(cell) != warehouse.isTarget(cell)) {
        String what = board.hasBox(cell) ? "box" : "empty target";
        return Optional.of("walls keep the player from the " + what + " at " + grid.describe(cell));
      }
    }
    int box = new Deadlocks(board).findLostBox();
    if (box == Deadlocks.NONE) {
      return Optional.empty();
    }
    return Optional.of(
        "the box at "
            + grid.describe(box)
            + (warehouse.isDeadSquare(box)
                ? " cannot be pushed to any target"
                : " is not on a target, and walls and other boxes hold it there"));
  }

  /** The start with all else walled up, where {@link #whyUnsolvable} has nothing against it. */
  public Placement alone() {
    Warehouse whole = start.warehouse();
    for (int cell = 0; cell < floor.length; cell++) {
      if (whole.isFloor(cell) != floor[cell]) {
        Warehouse room = new Warehouse(whole.grid(), floor, inside(whole.targets()));
        return new Placement(room, start.player(), inside(start.boxes()));
      }
    }
    return start;
  }

  private int[] inside(int[] cells) {
    return Arrays.stream(cells).filter(cell -> floor[cell]).toArray();
  }
}
