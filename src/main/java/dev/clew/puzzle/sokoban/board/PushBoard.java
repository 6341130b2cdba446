package dev.clew.puzzle.sokoban.board;

import java.util.Arrays;

/** The boxes of one position at a time, laid out on the floor so that they can be moved. */
public final class PushBoard {
  private static final byte FREE = 0;
  private static final byte WALL = 1;
  private static final byte BOX = 2;

  private final Warehouse warehouse;
  private final byte[] cells;
  private final int[] boxes;

  public PushBoard(Position start) {
    warehouse = start.warehouse();
    boxes = start.boxes().clone();
    cells = new byte[warehouse.grid().size()];
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = warehouse.isFloor(cell) ? FREE : WALL;
    }
    mark(BOX);
  }

  /** Lays out a packed position, and returns its player's cell. */
  public int load(CellPacking packing, long[] states, int at) {
    mark(FREE);
    int player = packing.unpack(states, at, boxes);
    mark(BOX);
    return player;
  }

  private void mark(byte content) {
    for (int box : boxes) {
      cells[box] = content;
    }
  }

  public void moveBox(int from, int to) {
    cells[from] = FREE;
    cells[to] = BOX;
    int place = Arrays.binarySearch(boxes, from);
    for (; place > 0 && boxes[place - 1] > to; place--) {
      boxes[place] = boxes[place - 1];
    }
    for (; place + 1 < boxes.length && boxes[place + 1] < to; place++) {
      boxes[place] = boxes[place + 1];
    }
    boxes[place] = to;
  }

  public Warehouse warehouse() {
    return warehouse;
  }

  /** In ascending order. The array changes with the board, and callers do not change it. */
  public int[] boxes() {
    return boxes;
  }

  public boolean isFree(int cell) {
    return cells[cell] == FREE;
  }

  public boolean hasBox(int cell) {
    return cells[cell] == BOX;
  }

  /** Whether the player can step that way, pushing a box if there is one. */
  public boolean allowsStep(int player, int offset) {
    return isFree(player + offset) || (hasBox(player + offset) && isFree(player + 2 * offset));
  }

  public boolean isSolved() {
    return Arrays.equals(boxes, warehouse.targets());
  }

  public Position position(int player) {
    return new Position(warehouse, player, boxes.clone());
  }
}
