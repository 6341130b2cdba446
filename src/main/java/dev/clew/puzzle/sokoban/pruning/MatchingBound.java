package dev.clew.puzzle.sokoban.pruning;

import dev.clew.puzzle.sokoban.board.PushBoard;
import dev.clew.search.budget.Budget;
import dev.clew.search.matching.Matching;
import java.util.Arrays;

/**
 * A lower bound on the pushes or pulls that bring a board's boxes to some destination cells: the
 * cheapest way to give each box a cell of its own, if no box were in another's way. One move lowers
 * it by at most one, so it is consistent. It is {@link Matching#IMPOSSIBLE} where there is no such
 * way.
 */
public final class MatchingBound {
  private static final int NO_ROW = -1;

  private final PushBoard board;
  private final int[][] distances;
  private final Budget budget;
  private final long stepsPerChange;

  /** It has a row for each box, as the board stood when it was last asked. */
  private final Matching matching;

  private final int[] cellOfRow;
  private final int[] rowOfCell;
  private boolean stale = true;
  private int total;

  /** The distances are by cell, and then by destination. */
  public MatchingBound(PushBoard board, int[][] distances, Budget budget) {
    this.board = board;
    this.distances = distances;
    this.budget = budget;
    int count = board.boxes().length;
    stepsPerChange = count + (long) count * count / 32;
    cellOfRow = new int[count];
    rowOfCell = new int[distances.length];
    Arrays.fill(rowOfCell, NO_ROW);
    // Rows begin with no costs and get them one at a time, so that a limit can end a long matching.
    matching = new Matching(count);
    matching.solve();
    budget.spend((long) count * count / 4);
  }

  /** Call it when the board has been given another position. */
  public void boardChanged() {
    stale = true;
  }

  int total() {
    catchUp();
    return total;
  }

  /**
   * The bound if one box moved by one cell.
   *
   * @param isCounted whether the distance tables allow this step. If so, it lowers the bound by one
   *     at most. If not, it can be a short cut, and lower the bound by any amount.
   */
  public int afterMove(int from, int to, boolean isCounted) {
    catchUp();
    if (isCounted && nearsPartner(from, to)) {
      return total - 1;
    }
    budget.spend(stepsPerChange);
    return matching.totalWithRow(rowOfCell[from], distances[to]);
  }

  /** Whether a move brings a box nearer the cell that it is matched with. */
  public boolean nearsPartner(int from, int to) {
    catchUp();
    int partner = matching.columnOf(rowOfCell[from]);
    return distances[to][partner] < distances[from][partner];
  }

  public boolean isAtPartner(int box) {
    catchUp();
    return distances[box][matching.columnOf(rowOfCell[box])] == 0;
  }

  /** Matches again only the boxes that have moved. */
  private void catchUp() {
    if (!stale) {
      return;
    }
    stale = false;
    int row = 0;
    for (int box : board.boxes()) {
      if (rowOfCell[box] == NO_ROW) {
        while (board.hasBox(cellOfRow[row])) {
          row++;
        }
        rowOfCell[cellOfRow[row]] = NO_ROW;
        cellOfRow[row] = box;
        rowOfCell[box] = row;
        total = matching.replaceRow(row, distances[box]);
        budget.spend(stepsPerChange);
      }
    }
  }
}
