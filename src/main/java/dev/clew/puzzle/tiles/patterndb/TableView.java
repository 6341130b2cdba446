package dev.clew.puzzle.tiles.patterndb;

import dev.clew.puzzle.tiles.board.TileBoard;
import java.util.List;

/**
 * A board as a {@link PatternTable} sees it: turned or mirrored, and with its tiles renamed.
 *
 * <p>If that does not bring the blank's home to the table's, the view aims at a stand-in: the goal
 * with its blank slid there. The true goal is {@link #handicap} moves from the stand-in, so the
 * heuristic less the handicap is still a lower bound.
 */
final class TableView {
  final int handicap;

  private final int[] cellOf;

  /** By a tile's home on the board. */
  private final byte[] labels = new byte[TileBoard.BLANK + 1];

  private TableView(TileBoard board, PatternTable table, int[] symmetry) {
    cellOf = symmetry;
    int[] route = table.shape.route(symmetry[board.blankHome], table.blankHome);
    handicap = route.length;
    byte[] goal = board.goal();
    byte[] standIn = new byte[goal.length];
    for (int cell = 0; cell < goal.length; cell++) {
      standIn[symmetry[cell]] = goal[cell];
    }
    table.shape.follow(route, standIn, symmetry[board.blankHome]);
    for (int cell = 0; cell < goal.length; cell++) {
      labels[standIn[cell]] = (byte) table.index().labelOf(cell);
    }
  }

  /** The view with the least handicap (0), or the runner-up (1). */
  static TableView ranked(int rank, TileBoard board, PatternTable table) {
    List<int[]> symmetries = board.shape.symmetries();
    for (int handicap = 0; ; handicap++) {
      for (int[] symmetry : symmetries) {
        if (table.shape.distance(symmetry[board.blankHome], table.blankHome) == handicap
            && rank-- == 0) {
          return new TableView(board, table, symmetry);
        }
      }
    }
  }

  int cellOf(int cell) {
    return cellOf[cell];
  }

  /** For {@link PatternIndex#slide}: a tile's move between two cells of the board. */
  long step(int from, int to) {
    return PatternIndex.step(cellOf[from], cellOf[to]);
  }

  /** A board of homes as four bits a cell. */
  long pack(byte[] homes) {
    long packed = 0;
    for (int cell = 0; cell < homes.length; cell++) {
      packed |= (long) labels[homes[cell]] << (4 * cellOf[cell]);
    }
    return packed;
  }
}
