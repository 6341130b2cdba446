package dev.clew.puzzle.sokoban.pruning;

import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.PushBoard;
import dev.clew.puzzle.sokoban.board.Warehouse;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The floor that the player could ever enter, and the proofs of no solution that need no search.
 * Levels often have more floor: spaces outside the outer wall, or a box that is fixed on its
 * target.
 */
public final class Room {
  private final boolean[] floor;
  private final Position alone;
  private final @Nullable String whyUnsolvable;

  public Room(Position start) {
    PushBoard board = new PushBoard(start);
    Deadlocks deadlocks = new Deadlocks(board);
    floor = start.warehouse().floorJoinedTo(start.player(), deadlocks.findFrozen());
    String why = describeLostBox(start.warehouse(), deadlocks);
    why = why == null ? describeUnreachable(board) : why;
    alone = why == null ? withAllElseWalledUp(start) : start;
    if (alone.warehouse() != start.warehouse()) {
      // The new walls may make more squares dead.
      why = describeLostBox(alone.warehouse(), new Deadlocks(new PushBoard(alone)));
    }
    whyUnsolvable = why;
  }

  /** A proof that the start has no solution, if there is one that needs no search. */
  public Optional<String> whyUnsolvable() {
    return Optional.ofNullable(whyUnsolvable);
  }

  /** The start, with all other floor made wall. Valid only if {@link #whyUnsolvable} is empty. */
  public Position alone() {
    return alone;
  }

  private static @Nullable String describeLostBox(Warehouse warehouse, Deadlocks deadlocks) {
    int box = deadlocks.findLostBox();
    if (box == Deadlocks.NONE) {
      return null;
    }
    return "the box at "
        + warehouse.grid().describe(box)
        + (warehouse.isDeadSquare(box)
            ? " cannot be pushed to any target"
            : " is not on a target, and walls and other boxes hold it there");
  }

  private @Nullable String describeUnreachable(PushBoard board) {
    Warehouse warehouse = board.warehouse();
    for (int cell = 0; cell < floor.length; cell++) {
      if (!floor[cell] && board.hasBox(cell) != warehouse.isTarget(cell)) {
        String what = board.hasBox(cell) ? "box" : "empty target";
        return "the player can never reach the " + what + " at " + warehouse.grid().describe(cell);
      }
    }
    return null;
  }

  private Position withAllElseWalledUp(Position start) {
    Warehouse whole = start.warehouse();
    for (int cell = 0; cell < floor.length; cell++) {
      if (whole.isFloor(cell) != floor[cell]) {
        Warehouse room = new Warehouse(whole.grid(), floor, inside(whole.targets()));
        return new Position(room, start.player(), inside(start.boxes()));
      }
    }
    return start;
  }

  private int[] inside(int[] cells) {
    return Arrays.stream(cells).filter(cell -> floor[cell]).toArray();
  }
}
