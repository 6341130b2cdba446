package dev.clew.puzzle.sokoban.solver;

import dev.clew.puzzle.sokoban.board.Heading;
import dev.clew.puzzle.sokoban.board.PushBoard;
import dev.clew.puzzle.sokoban.board.Warehouse;
import dev.clew.search.budget.Budget;
import dev.clew.search.matching.Matching;
import java.util.Arrays;

/**
 * A lower bound on the pushes or pulls that bring a board's boxes to some destination cells: the
 * cheapest way to give each box a cell of its own, if no box were in another's way. One move lowers
 * it by at most one, so it is consistent.
 */
final class MatchingBound {
  private final PushBoard board;
  private final Budget budget;
  private final Matching matching;

  /** By cell, a box's distance from there to each destination. */
  private final int[][] distances;

  /** The matching has a row for each box of the last position that it followed. */
  private final int[] cellOfRow;

  private final int[] rowOfCell;
  private final long stepsPerChange;
  private int total;

  MatchingBound(PushBoard board, int[] destinations, Heading heading, Budget budget) {
    this.board = board;
    this.budget = budget;
    Warehouse warehouse = board.warehouse();
    int count = destinations.length;
    int cells = warehouse.grid().size();
    distances = new int[cells][];
    for (int cell = 0; cell < cells; cell++) {
      if (warehouse.isFloor(cell)) {
        distances[cell] = budget.newInts(count);
      }
    }
    for (int column = 0; column < count; column++) {
      short[] away = warehouse.distancesFrom(new int[] {destinations[column]}, heading.reverse());
      for (int cell = 0; cell < cells; cell++) {
        if (warehouse.isFloor(cell)) {
          distances[cell][column] = away[cell] == Warehouse.FAR ? Matching.IMPOSSIBLE : away[cell];
        }
      }
      budget.spend(cells);
    }
    stepsPerChange = count + (long) count * count / 16;
    cellOfRow = new int[count];
    rowOfCell = new int[cells];
    Arrays.fill(rowOfCell, -1);
    // Rows begin with no costs and get them one at a time, so that a limit can end a long matching.
    matching = new Matching(count, count);
    matching.solve();
  }

  /**
   * The bound for the board as it stands, or {@link Matching#IMPOSSIBLE}. Only the rows of boxes
   * that have moved since the last call are matched again.
   */
  int follow() {
    int row = 0;
    for (int box : board.boxes()) {
      if (rowOfCell[box] < 0) {
        while (board.hasBox(cellOfRow[row])) {
          row++;
        }
        rowOfCell[cellOfRow[row]] = -1;
        cellOfRow[row] = box;
        rowOfCell[box] = row;
        total = matching.replaceRow(row, distances[box]);
        budget.spend(stepsPerChange);
      }
    }
    return total;
  }

  /** The bound if one box of the position last followed were elsewhere. */
  int afterMove(int from, int to) {
    budget.spend(stepsPerChange);
    return matching.totalWithRow(rowOfCell[from], distances[to]);
  }
}
