package dev.clew.puzzle.sokoban.board;

import dev.clew.puzzle.PaddedGrid;
import java.util.Arrays;

/** Where the player can walk without moving a box, and in how many steps. */
public final class PlayerReach {
  private static final int UNREACHED = -1;

  private final PushBoard board;
  private final int stride;
  private final int[] steps;
  private final int[] queue;
  private int size;

  public PlayerReach(PushBoard board) {
    this.board = board;
    PaddedGrid grid = board.warehouse().grid();
    stride = grid.stride();
    steps = new int[grid.size()];
    queue = new int[grid.size()];
    Arrays.fill(steps, UNREACHED);
  }

  /** Searches the board as it now stands, breadth first. Returns the number of cells reached. */
  public int walkFrom(int player) {
    for (int place = 0; place < size; place++) {
      steps[queue[place]] = UNREACHED;
    }
    int end = enter(player, 0, 0);
    for (int head = 0; head < end; head++) {
      int cell = queue[head];
      int next = steps[cell] + 1;
      end = enter(cell - 1, next, end);
      end = enter(cell + 1, next, end);
      end = enter(cell - stride, next, end);
      end = enter(cell + stride, next, end);
    }
    size = end;
    return end;
  }

  private int enter(int cell, int distance, int end) {
    if (!board.isFree(cell) || reaches(cell)) {
      return end;
    }
    steps[cell] = distance;
    queue[end] = cell;
    return end + 1;
  }

  public boolean reaches(int cell) {
    return steps[cell] != UNREACHED;
  }

  /** For a cell that is reached. */
  public int stepsTo(int cell) {
    return steps[cell];
  }

  /** The same cell wherever in the area the player stands, so it can stand for them all. */
  public int leastCell() {
    int least = queue[0];
    for (int place = 1; place < size; place++) {
      least = Math.min(least, queue[place]);
    }
    return least;
  }

  /** Lists the legal pushes or pulls in {@link Lurd}'s code, and returns their number. */
  public int listMoves(Heading heading, int[] into) {
    int count = 0;
    for (int box : board.boxes()) {
      for (int direction = 0; direction < Lurd.DIRECTIONS; direction++) {
        int offset = board.warehouse().offset(direction);
        if (reaches(heading.playerBefore(box, offset))
            && board.isFree(heading.mustBeFree(box, offset))) {
          into[count++] = Lurd.push(box, direction);
        }
      }
    }
    return count;
  }
}
