package dev.clew.puzzle.maze.level.rules;

import dev.clew.puzzle.maze.legend.CellRole;
import java.util.List;
import java.util.function.Predicate;

/** A level's coins, keys and locks, numbered in reading order. A set of them is a long. */
public final class LevelItems {
  static final int MAX = Long.SIZE;

  public final long coins;
  public final long keys;
  public final long locks;

  private final int[] cells;
  private final List<CellRole> roles;

  /** For each item, the keys and locks of its name. */
  private final long[] namesakes;

  LevelItems(List<Integer> cells, List<CellRole> roles) {
    this.cells = cells.stream().mapToInt(cell -> cell).toArray();
    this.roles = roles;
    this.coins = where(role -> role.type() == CellRole.Type.COIN);
    this.keys = where(role -> role.type() == CellRole.Type.KEY);
    this.locks = where(role -> role.type() == CellRole.Type.LOCK);
    this.namesakes = roles.stream().mapToLong(role -> named(role.name())).toArray();
  }

  long named(String name) {
    return where(role -> role.name().equals(name)) & ~coins;
  }

  private long where(Predicate<CellRole> wanted) {
    long set = 0;
    for (int item = 0; item < cells.length; item++) {
      set |= wanted.test(roles.get(item)) ? 1L << item : 0;
    }
    return set;
  }

  public int count() {
    return cells.length;
  }

  public int cellOf(int item) {
    return cells[item];
  }

  /** The keys that have this item's name. */
  public long keysLike(int item) {
    return namesakes[item] & keys;
  }

  /** The locks that have this item's name. */
  public long locksLike(int item) {
    return namesakes[item] & locks;
  }

  /** How many keys of this item's name have been picked up and not used. */
  int keysHeld(int item, long taken) {
    return Long.bitCount(taken & keysLike(item)) - Long.bitCount(taken & locksLike(item));
  }

  /** The lowest item of a set that is not empty. */
  public static int first(long set) {
    return Long.numberOfTrailingZeros(set);
  }

  public static boolean has(long set, int item) {
    return (set >>> item & 1) == 1;
  }
}
