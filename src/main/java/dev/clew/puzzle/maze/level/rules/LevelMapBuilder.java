package dev.clew.puzzle.maze.level.rules;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.PaddedGrid;
import dev.clew.puzzle.UserText;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.legend.CellRole;
import dev.clew.puzzle.maze.legend.Legend;
import dev.clew.search.budget.Budget;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns a grid's roles into a {@link LevelMap}, and checks its items and portals. */
public final class LevelMapBuilder {
  final Grid grid;
  final Legend legend;
  final PaddedGrid numbering;
  final byte[] tiles;
  final SortedMap<Integer, Integer> twins = new TreeMap<>();

  private final Field rows;
  private final Set<CellRole.Type> features = EnumSet.noneOf(CellRole.Type.class);
  private final List<Integer> itemCells = new ArrayList<>();
  private final List<CellRole> itemRoles = new ArrayList<>();
  private final Map<String, Integer> firstPortals = new LinkedHashMap<>();

  private LevelMapBuilder(Field rows, Grid grid, Legend legend, Budget budget) {
    this.rows = rows;
    this.grid = grid;
    this.legend = legend;
    this.numbering = new PaddedGrid(grid.rows(), grid.cols());
    budget.reserve(numbering.size());
    this.tiles = new byte[numbering.size()];
  }

  /** Null where no cell has a role that a plain maze lacks. */
  public static @Nullable LevelMap build(Field rows, Grid grid, Legend legend, Budget budget) {
    LevelMapBuilder builder = new LevelMapBuilder(rows, grid, legend, budget);
    builder.readTiles(budget);
    if (builder.features.isEmpty()) {
      budget.release(builder.tiles.length);
      return null;
    }
    LevelItems items = new LevelItems(builder.itemCells, builder.itemRoles);
    return new LevelMap(builder, items, builder.finishGates(items, budget));
  }

  boolean has(CellRole.Type type) {
    return features.contains(type);
  }

  private void readTiles(Budget budget) {
    for (int row = 0; row < grid.rows(); row++) {
      budget.spend(1 + grid.cols() / 4);
      for (int col = 0, cell = numbering.cell(row, 0); col < grid.cols(); col++, cell++) {
        CellRole role = legend.roleOf(grid.valueAt(row, col));
        if (role != null && role.feature() != null) {
          features.add(role.type());
          tiles[cell] = (byte) featureTile(role, cell);
        } else {
          tiles[cell] = (byte) (grid.cells.isOpen(row, col) ? LevelMap.FLOOR : LevelMap.WALL);
        }
      }
    }
    firstPortals.forEach(
        (name, cell) -> {
          if (!twins.containsKey(cell)) {
            throw invalid(
                cell, "portal " + UserText.quote(name), "has no twin; it needs two cells");
          }
        });
  }

  private int featureTile(CellRole role, int cell) {
    return switch (role.type()) {
      case ICE -> LevelMap.ICE;
      case ONE_WAY -> LevelMap.ONE_WAY + Step.valueOf(role.name()).code;
      case DOOR -> LevelMap.DOOR;
      case PORTAL -> addPortal(role.name(), cell);
      default -> addItem(role, cell);
    };
  }

  private int addPortal(String name, int cell) {
    Integer first = firstPortals.putIfAbsent(name, cell);
    if (first != null) {
      if (twins.put(first, cell) != null) {
        throw invalid(cell, "portal " + UserText.quote(name), "is its third cell; it needs two");
      }
      twins.put(cell, first);
    }
    return LevelMap.PORTAL;
  }

  private int addItem(CellRole role, int cell) {
    if (itemCells.size() == LevelItems.MAX) {
      throw invalid(
          cell,
          "item",
          "is one more than the limit of " + LevelItems.MAX + " coins, keys and locks");
    }
    itemCells.add(cell);
    itemRoles.add(role);
    return LevelMap.ITEM + itemCells.size() - 1;
  }

  private InvalidInput invalid(int cell, String thing, String fault) {
    return rows.get(numbering.rowOf(cell))
        .invalid("the " + thing + " at col " + numbering.colOf(cell) + " " + fault);
  }

  /** Gives each door its key, now that all are known. Returns {@link LevelMap#brakingItems}. */
  private long finishGates(LevelItems items, Budget budget) {
    long braking = 0;
    for (long locks = items.locks; locks != 0; locks &= locks - 1) {
      int lock = LevelItems.first(locks);
      braking |= isNextToIce(items.cellOf(lock)) ? items.keysLike(lock) | items.locksLike(lock) : 0;
    }
    Map<String, Long> byName = new HashMap<>();
    for (int row = 0; row < grid.rows() && has(CellRole.Type.DOOR); row++) {
      budget.spend(1 + grid.cols() / 8);
      for (int col = 0, cell = numbering.cell(row, 0); col < grid.cols(); col++, cell++) {
        if (tiles[cell] == (byte) LevelMap.DOOR) {
          CellRole door = Objects.requireNonNull(legend.roleOf(grid.valueAt(row, col)));
          long namesakes = byName.computeIfAbsent(door.name(), items::named);
          long keys = namesakes & items.keys;
          tiles[cell] = (byte) (keys == 0 ? LevelMap.WALL : LevelMap.DOOR + LevelItems.first(keys));
          braking |= isNextToIce(cell) ? namesakes : 0;
        }
      }
    }
    return braking;
  }

  private boolean isNextToIce(int cell) {
    return tiles[cell - numbering.stride()] == LevelMap.ICE
        || tiles[cell + numbering.stride()] == LevelMap.ICE
        || tiles[cell - 1] == LevelMap.ICE
        || tiles[cell + 1] == LevelMap.ICE;
  }
}
