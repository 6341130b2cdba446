package dev.clew.puzzle.maze.level.rules;

import dev.clew.puzzle.PaddedGrid;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.legend.CellRole;
import dev.clew.puzzle.maze.legend.Legend;
import java.util.Arrays;
import java.util.Objects;

/**
 * A game level's map and its rule for a move, with no start or goal.
 *
 * <p>Cells are numbered by a {@link PaddedGrid}, whose border is wall. Coins, keys and locks are
 * <i>items</i>, and what a player has taken or opened is a long with a bit for each. Doors and
 * locks are <i>gates</i>.
 */
public final class LevelMap {
  public static final int NO_CELL = -1;
  public static final int NO_ITEM = -1;

  // A cell's tile is one byte:
  //
  //   0 to 3      wall, floor, ice, portal
  //   4 to 7      ONE_WAY plus the code of the step that may enter
  //   64 to 127   ITEM plus the item's number
  //   128 to 191  DOOR plus the number of one of its keys. A door with no key anywhere is a wall.
  static final int WALL = 0;
  static final int FLOOR = 1;
  static final int ICE = 2;
  static final int PORTAL = 3;
  static final int ONE_WAY = 4;
  static final int ITEM = 64;
  static final int DOOR = 128;

  public final Grid grid;
  public final LevelItems items;
  public final boolean hasIce;
  public final boolean hasOneWayCells;
  public final boolean hasDoors;

  /**
   * The items of each name that has a gate next to ice. A shut gate ends a slide, so it may be
   * better not to hold such a key. Any other key or coin can only help.
   */
  public final long brakingItems;

  /** What a move spends from a budget. A slide can cross the whole map. */
  public final int stepsPerMove;

  private final Legend legend;
  private final PaddedGrid numbering;
  private final int[] offsets;
  private final byte[] tiles;

  /** The portals' cells in rising order, and the twin of each. */
  private final int[] portals;

  private final int[] twins;

  LevelMap(LevelMapBuilder read, LevelItems items, long brakingItems) {
    grid = read.grid;
    legend = read.legend;
    numbering = read.numbering;
    tiles = read.tiles;
    this.items = items;
    hasIce = read.has(CellRole.Type.ICE);
    hasOneWayCells = read.has(CellRole.Type.ONE_WAY);
    hasDoors = read.has(CellRole.Type.DOOR);
    this.brakingItems = brakingItems;
    offsets = new int[] {-numbering.stride(), numbering.stride(), -1, 1};
    portals = read.twins.keySet().stream().mapToInt(cell -> cell).toArray();
    twins = read.twins.values().stream().mapToInt(cell -> cell).toArray();
    stepsPerMove = 1 + (hasIce ? Math.max(grid.rows(), grid.cols()) / 128 : 0);
  }

  /** Every cell is below this. */
  public int size() {
    return tiles.length;
  }

  public int numberOf(Cell cell) {
    return numbering.cell(cell.row(), cell.col());
  }

  public Cell cellAt(int cell) {
    return new Cell(numbering.rowOf(cell), numbering.colOf(cell));
  }

  /** From a cell to the next in the direction of a straight step. */
  public int offset(int step) {
    return offsets[step];
  }

  /** Where a move ends, or {@link #NO_CELL} if it is illegal. */
  public int move(int from, int step, long taken) {
    int offset = offsets[step];
    int to = from + offset;
    if (tiles[to] == FLOOR) {
      return to;
    }
    if (!admits(to, step, taken)) {
      return NO_CELL;
    }
    while (tiles[to] == ICE && admits(to + offset, step, taken)) {
      to += offset;
    }
    return throughPortal(to);
  }

  public boolean admits(int cell, int step, long taken) {
    int tile = tileAt(cell);
    if (tile < ITEM) {
      return tile >= ONE_WAY ? tile == ONE_WAY + step : tile != WALL;
    }
    return isOpen(cell, taken);
  }

  /** Whether the cell of a door or an item may be entered. */
  public boolean isOpen(int cell, long taken) {
    int item = tileAt(cell) % ITEM;
    boolean shut = tileAt(cell) >= DOOR || LevelItems.has(items.locks & ~taken, item);
    return !shut || items.keysHeld(item, taken) > 0;
  }

  /** What a player has taken after a move has ended on this cell. */
  public long takenAfter(int cell, long taken) {
    return itemAt(cell) == NO_ITEM ? taken : taken | 1L << itemAt(cell);
  }

  /** A portal's twin, or any other cell itself. */
  public int throughPortal(int cell) {
    return tiles[cell] == PORTAL ? twins[Arrays.binarySearch(portals, cell)] : cell;
  }

  /** What a move that ends on this cell costs. */
  public int costAt(int cell) {
    return grid.isUniform()
        ? grid.costs.leastCost()
        : grid.costAt(numbering.rowOf(cell), numbering.colOf(cell));
  }

  public int itemAt(int cell) {
    return tiles[cell] >= ITEM ? tiles[cell] - ITEM : NO_ITEM;
  }

  public boolean isDoorOrItem(int cell) {
    return tileAt(cell) >= ITEM;
  }

  public boolean isGate(int cell) {
    int tile = tileAt(cell);
    return tile >= DOOR || (tile >= ITEM && LevelItems.has(items.locks, tile - ITEM));
  }

  /** The keys that fit a gate. */
  public long keysTo(int gate) {
    return items.keysLike(tileAt(gate) % ITEM);
  }

  public boolean isWall(int cell) {
    return tiles[cell] == WALL;
  }

  public boolean isIce(int cell) {
    return tiles[cell] == ICE;
  }

  public boolean hasPortals() {
    return portals.length > 0;
  }

  /** As the request gave it. */
  public CellRole roleAt(int row, int col) {
    return Objects.requireNonNullElse(legend.roleOf(grid.valueAt(row, col)), CellRole.WALL);
  }

  private int tileAt(int cell) {
    return Byte.toUnsignedInt(tiles[cell]);
  }
}
