package dev.clew.search.matching;

import java.util.Arrays;

/**
 * Pairs rows with columns at the least total cost, by the Hungarian method with shortest augmenting
 * paths. There are as many rows as columns.
 *
 * <p>A row is an array of its costs, one for each column. The arrays are kept and not copied, so a
 * puzzle can pass its distance tables as they are. With n rows, solving takes at most n³ steps and
 * changing one row at most n². Nothing is allocated after the constructor.
 */
public final class Matching {
  /**
   * As a cost: these two may not be paired. As a total: there is no matching without such a pair.
   * Other costs are not negative, and any matching's add up to less.
   */
  public static final int IMPOSSIBLE = 1 << 27;

  private static final int FREE = -1;

  private final int size;
  private final int[][] costs;
  private final int[] columnOf;
  private final int[] rowOf;

  /**
   * Each matched row has the column at which its cost less the potential is least. Only differences
   * between potentials are used, so it does no harm when many changes make them wrap round.
   */
  private final int[] potential;

  private long total;

  // Dijkstra's algorithm over the columns. Those at order[unsettled] and beyond are settled.
  private final int[] distance;
  private final int[] reachedFrom;
  private final int[] order;
  private int unsettled;

  /** Every cost is 0 at first. */
  public Matching(int size) {
    this.size = size;
    this.costs = new int[size][];
    this.columnOf = new int[size];
    this.rowOf = new int[size];
    this.potential = new int[size];
    this.distance = new int[size];
    this.reachedFrom = new int[size];
    this.order = new int[size];
    Arrays.fill(costs, new int[size]);
  }

  /** Gives a row its costs, for the next {@link #solve}. */
  public void setRow(int row, int[] rowCosts) {
    costs[row] = rowCosts;
  }

  /** The least total for the rows as they are set, or {@link #IMPOSSIBLE}. */
  public int solve() {
    Arrays.fill(rowOf, FREE);
    Arrays.fill(potential, 0);
    for (int row = 0; row < size; row++) {
      augment(row, nearestFreeColumn(row, costs[row], 0));
    }
    return addUp();
  }

  /** Changes one row of a solved matching, and returns the new total. */
  public int replaceRow(int row, int[] rowCosts) {
    int column = columnOf[row];
    costs[row] = rowCosts;
    rowOf[column] = FREE;
    augment(row, nearestFreeColumn(row, rowCosts, potential[column]));
    return addUp();
  }

  /**
   * The total that {@link #replaceRow} would return, with nothing changed. A search solves a state
   * once, and asks this for each child.
   */
  public int totalWithRow(int row, int[] rowCosts) {
    int column = columnOf[row];
    rowOf[column] = FREE;
    nearestFreeColumn(row, rowCosts, potential[column]);
    rowOf[column] = row;
    return capped(total - costs[row][column] + distance[column]);
  }

  /** The row's partner in a solved matching. */
  public int columnOf(int row) {
    return columnOf[row];
  }

  /**
   * Finds the cheapest chain in which this row takes a column, that column's row takes another, and
   * so on until one is free.
   *
   * @param base added to every distance, to keep them small whatever the potentials have come to
   */
  private int nearestFreeColumn(int first, int[] firstCosts, int base) {
    for (int column = 0; column < size; column++) {
      order[column] = column;
      distance[column] = Integer.MAX_VALUE;
    }
    unsettled = size;
    int row = first;
    int[] rowCosts = firstCosts;
    int offset = base;
    while (true) {
      int nearest = relax(row, rowCosts, offset);
      int column = order[nearest];
      order[nearest] = order[--unsettled];
      order[unsettled] = column;
      row = rowOf[column];
      if (row == FREE) {
        return column;
      }
      rowCosts = costs[row];
      offset = distance[column] - rowCosts[column] + potential[column];
    }
  }

  /** Offers the row each unsettled column, and returns the place in the order of the nearest. */
  private int relax(int row, int[] rowCosts, int offset) {
    int nearest = 0;
    int leastKey = Integer.MAX_VALUE;
    for (int at = 0; at < unsettled; at++) {
      int column = order[at];
      int through = offset + rowCosts[column] - potential[column];
      if (through < distance[column]) {
        distance[column] = through;
        reachedFrom[column] = row;
      }
      // A free column wins a tie, since it ends the search.
      int key = 2 * distance[column] + (rowOf[column] >> 31);
      if (key < leastKey) {
        leastKey = key;
        nearest = at;
      }
    }
    return nearest;
  }

  /** Shifts each row of the chain to its new column, and the potentials so that it is the best. */
  private void augment(int first, int end) {
    for (int at = unsettled; at < size; at++) {
      potential[order[at]] += distance[order[at]] - distance[end];
    }
    int column = end;
    int row;
    do {
      row = reachedFrom[column];
      int vacated = columnOf[row];
      columnOf[row] = column;
      rowOf[column] = row;
      column = vacated;
    } while (row != first);
  }

  private int addUp() {
    total = 0;
    for (int row = 0; row < size; row++) {
      total += costs[row][columnOf[row]];
    }
    return capped(total);
  }

  private static int capped(long sum) {
    return (int) Math.min(sum, IMPOSSIBLE);
  }
}
