package dev.clew.puzzle.sokoban.bitboard;

import dev.clew.puzzle.sokoban.board.Heading;
import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.board.Objective;
import dev.clew.search.budget.Budget;
import java.util.Arrays;

/**
 * One half of a {@link BitboardSearch}: its breadth-first layers. A layer is a list of visits. A
 * visit is a set of boxes, with all the player's cells that are first reached with them at that
 * depth.
 */
final class BitLayers {
  /** Not the number of any visit. */
  static final int NONE = 0;

  private static final int FIRST_CAPACITY = 64;
  private static final int STEPS_PER_VISIT = 2;
  private static final int STEPS_PER_CHILD = 4;

  private final BitFloor floor;
  private final BoxSetTable table;
  private final BitMoves moves;
  private final boolean walksAreFree;
  private final Budget budget;
  private final int side;

  /** By direction, the boxes that the visit being expanded has yet to move. */
  private final long[] unmoved = new long[Lurd.DIRECTIONS];

  // By visit: its entry in the table, and the player's cells.
  private int[] entries = new int[FIRST_CAPACITY];
  private long[] cells = new long[FIRST_CAPACITY];
  private int size = 1;

  /** Where each layer's visits begin. */
  private int[] layerStarts = {1};

  private int depth;
  private int newestStart = 1;
  private int meeting = NONE;

  /** The destination is the set of boxes that the other half begins with. */
  BitLayers(
      BitFloor floor,
      BoxSetTable table,
      Heading heading,
      Objective objective,
      long destination,
      Budget budget) {
    this.floor = floor;
    this.table = table;
    moves = new BitMoves(floor, heading, destination);
    this.walksAreFree = objective == Objective.PUSHES;
    this.budget = budget;
    side = heading.side();
  }

  int depth() {
    return depth;
  }

  /** The number of visits in the newest layer. */
  int width() {
    return size - newestStart;
  }

  /** The entry at which this half has met the other, or {@link #NONE}. */
  int meeting() {
    return meeting;
  }

  /** Makes the next layer, or as much of it as comes before a meeting. */
  void expand() {
    int from = newestStart;
    newestStart = size;
    if (++depth == layerStarts.length) {
      layerStarts = Arrays.copyOf(layerStarts, 2 * depth);
    }
    layerStarts[depth] = size;
    for (int visit = from; visit < newestStart && meeting == NONE; visit++) {
      expand(entries[visit], cells[visit]);
    }
  }

  private void expand(int entry, long player) {
    long boxes = table.boxes(entry);
    if (!walksAreFree) {
      long stepped = floor.around(player) & ~boxes & ~table.reached(entry, side);
      if (stepped != 0) {
        record(entry, stepped);
      }
    }
    int directions = 0;
    for (int direction = 0; direction < Lurd.DIRECTIONS; direction++) {
      unmoved[direction] = moves.movable(boxes, player, direction);
      directions |= oneIfAny(unmoved[direction]) << direction;
    }
    // One loop for all directions, since the end of a loop is a branch that cannot be predicted.
    int children = 0;
    for (; directions != 0; children++) {
      int direction = Integer.numberOfTrailingZeros(directions);
      long box = Long.lowestOneBit(unmoved[direction]);
      unmoved[direction] ^= box;
      directions ^= (1 - oneIfAny(unmoved[direction])) << direction;
      long moved = moves.boxesAfter(boxes, box, direction);
      if (!moves.isFrozen(moved)) {
        reach(moved, moves.playerAfter(box, direction));
      }
    }
    budget.spend(STEPS_PER_VISIT + (long) children * STEPS_PER_CHILD);
  }

  private static int oneIfAny(long bits) {
    return (int) ((bits | -bits) >>> 63);
  }

  /** Puts a position in the newest layer, unless it has been reached before. */
  void reach(long boxes, long player) {
    int entry = table.entryOf(boxes);
    if ((table.reached(entry, side) & player) == 0) {
      record(entry, walksAreFree ? floor.flood(player, boxes) : player);
    }
  }

  private void record(int entry, long player) {
    table.addReached(entry, side, player);
    if ((table.reached(entry, 1 - side) & player) != 0) {
      meeting = entry;
    }
    int visit = table.newestVisit(entry, side);
    if (visit < newestStart) {
      if (size == entries.length) {
        grow();
      }
      visit = size++;
      entries[visit] = entry;
      table.setNewestVisit(entry, side, visit);
    }
    cells[visit] |= player;
  }

  private void grow() {
    budget.reserve(2L * size * (Integer.BYTES + Long.BYTES));
    entries = Arrays.copyOf(entries, 2 * size);
    cells = Arrays.copyOf(cells, 2 * size);
  }

  /**
   * Follows a position of the newest layer back to the first, and lists the moves of boxes on the
   * way in the order met. It finds each parent by scanning its layer, so the search stores none.
   */
  int[] traceBack(long lastBoxes, long lastPlayer) {
    int[] traced = new int[depth];
    int count = 0;
    long boxes = lastBoxes;
    long player = lastPlayer;
    for (int layer = depth - 1; layer >= 0; layer--) {
      player = walksAreFree ? floor.flood(player, boxes) : player;
      long parent = 0;
      for (int visit = layerStarts[layer]; parent == 0; visit++) {
        long before = table.boxes(entries[visit]);
        long box = before & ~boxes;
        if (box == 0) {
          parent = floor.around(player) & cells[visit];
        } else if (Long.bitCount(box) == 1) {
          int direction = directionOfMove(visit, box, boxes, player);
          if (direction >= 0) {
            parent = moves.playerBefore(box, direction);
            traced[count++] = Lurd.push(floor.cellOf(box), direction);
            boxes = before;
          }
        }
      }
      player = parent;
    }
    return Arrays.copyOf(traced, count);
  }

  /** The way that a visit's box moves to give these boxes and one of these cells, or -1. */
  private int directionOfMove(int visit, long box, long boxes, long player) {
    long before = table.boxes(entries[visit]);
    for (int direction = 0; direction < Lurd.DIRECTIONS; direction++) {
      if ((moves.movable(before, cells[visit], direction) & box) != 0
          && moves.boxesAfter(before, box, direction) == boxes
          && (moves.playerAfter(box, direction) & player) != 0) {
        return direction;
      }
    }
    return -1;
  }
}
