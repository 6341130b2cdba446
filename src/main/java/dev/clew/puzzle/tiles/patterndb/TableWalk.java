package dev.clew.puzzle.tiles.patterndb;

import dev.clew.puzzle.tiles.board.TileBoard;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import java.util.Arrays;

/**
 * Solves a board of up to nine cells with no search. Its table has an entry for every position, so
 * it is enough to take, each time, the first move that leads nearer.
 */
public final class TableWalk {
  /** The farthest position of any such board, which is on the 2 by 4. */
  private static final int MOST_MOVES = 37;

  private TableWalk() {}

  public static Outcome solve(TileBoard board, PatternTable table, long[] entries, Search search) {
    search.using("table");
    TableView view = TableView.ranked(0, board, table);
    PatternIndex index = table.index();
    long goal = view.pack(board.goal());
    int blank = board.blank;
    long[] track = index.track(view.pack(board.homes()), view.cellOf(blank), entries);
    int[] path = new int[MOST_MOVES];
    int length = 0;
    int untried = board.shape.directionsFrom(blank);
    while (track[0] != goal) {
      int direction = Integer.numberOfTrailingZeros(untried);
      int from = board.shape.beside(blank, direction);
      if (index.moveIfNearer(track, view.step(from, blank), entries)) {
        path[length++] = direction;
        blank = from;
        untried = board.shape.directionsOnFrom(blank, direction);
      } else {
        untried ^= 1 << direction;
      }
    }
    search.countExpansions(length, length);
    return Outcome.optimal(board.tilesMoved(Arrays.copyOf(path, length)));
  }
}
