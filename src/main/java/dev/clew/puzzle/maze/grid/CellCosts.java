package dev.clew.puzzle.maze.grid;

import java.util.Arrays;
import java.util.SortedMap;

/**
 * What each cell value costs to enter. A value is a character's code point, a number, or 1 and 0
 * for true and false. Values that are not listed are walls.
 */
public final class CellCosts {
  public static final int WALL = 0;
  public static final int MAX_COST = 1_000_000;

  private static final int COMMON_VALUES = 128;

  private final int[] values;
  private final int[] costs;
  private final int[] commonCosts = new int[COMMON_VALUES];
  private int leastCost = MAX_COST;
  private int greatestCost = 1;

  public CellCosts(SortedMap<Integer, Integer> costByValue) {
    values = new int[costByValue.size()];
    costs = new int[values.length];
    int at = 0;
    for (var entry : costByValue.entrySet()) {
      int value = entry.getKey();
      int cost = entry.getValue();
      values[at] = value;
      costs[at++] = cost;
      if (isCommon(value)) {
        commonCosts[value] = cost;
      }
      leastCost = Math.min(leastCost, cost);
      greatestCost = Math.max(greatestCost, cost);
    }
  }

  private static boolean isCommon(int value) {
    return value >= 0 && value < COMMON_VALUES;
  }

  public int costOf(int value) {
    if (isCommon(value)) {
      return commonCosts[value];
    }
    int at = Arrays.binarySearch(values, value);
    return at < 0 ? WALL : costs[at];
  }

  /** The values that can be stood on, ascending. Callers do not change the array. */
  public int[] openValues() {
    return values;
  }

  public int leastCost() {
    return leastCost;
  }

  public int greatestCost() {
    return greatestCost;
  }
}
