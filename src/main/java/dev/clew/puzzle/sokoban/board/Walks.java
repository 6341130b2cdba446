package dev.clew.puzzle.sokoban.board;

import dev.clew.search.budget.Budget;
import java.util.Arrays;

/** Turns a solution's pushes into single steps, with a shortest walk before each push. */
public final class Walks {
  private Walks() {}

  /** Joins the two halves of a search. Each is listed from the meeting back to where it began. */
  public static int[] stepsThroughMeeting(
      Position start, int[] pushes, int[] pulls, Budget budget) {
    int[] joined = new int[pushes.length + pulls.length];
    for (int push = 0; push < pushes.length; push++) {
      joined[pushes.length - 1 - push] = pushes[push];
    }
    for (int pull = 0; pull < pulls.length; pull++) {
      int direction = Lurd.directionOf(pulls[pull]);
      int pulledTo = Lurd.boxOf(pulls[pull]) + start.warehouse().offset(direction);
      joined[pushes.length + pull] = Lurd.push(pulledTo, Lurd.opposite(direction));
    }
    return stepsOf(start, joined, budget);
  }

  public static int[] stepsOf(Position start, int[] pushes, Budget budget) {
    Warehouse warehouse = start.warehouse();
    PushBoard board = new PushBoard(start);
    PlayerReach reach = new PlayerReach(board);
    int[] steps = budget.newInts(4 * pushes.length);
    int length = 0;
    int player = start.player();
    for (int push : pushes) {
      int box = Lurd.boxOf(push);
      int offset = warehouse.offset(Lurd.directionOf(push));
      if (player != box - offset) {
        // Distances from the walk's end, so that the player only has to go downhill.
        budget.spend(reach.walkFrom(box - offset));
      }
      while (player != box) {
        if (length == steps.length) {
          budget.reserve((long) length * Integer.BYTES);
          steps = Arrays.copyOf(steps, 2 * length);
        }
        boolean arrived = player == box - offset;
        int direction = arrived ? Lurd.directionOf(push) : downhill(player, reach, warehouse);
        steps[length++] = Lurd.step(direction, arrived);
        player += warehouse.offset(direction);
      }
      board.moveBox(box, box + offset);
    }
    return Arrays.copyOf(steps, length);
  }

  private static int downhill(int cell, PlayerReach reach, Warehouse warehouse) {
    int direction = 0;
    while (reach.stepsTo(cell + warehouse.offset(direction)) != reach.stepsTo(cell) - 1) {
      direction++;
    }
    return direction;
  }
}
