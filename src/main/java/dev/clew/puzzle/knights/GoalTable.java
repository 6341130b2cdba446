package dev.clew.puzzle.knights;

import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import dev.clew.tables.Table;
import dev.clew.tables.Tables;
import java.util.function.DoubleConsumer;

/** The way to the standard goal from every one of its 67,603,900 boards, at one bit a board. */
final class GoalTable implements Table {
  /** {@code 11111 / 01111 / 00*11 / 00001 / 00000}; the lowest bit is the top left square. */
  static final int GOAL = Boards.of(0b00000_10000_11000_11110_11111, 12);

  static final GoalTable TABLE = new GoalTable();

  private static final Numbering NUMBERING = new Numbering(12);

  private GoalTable() {}

  static Outcome solve(int board, Search search, Tables tables) {
    search.using("knights-table");
    long[] marks = tables.loaded(TABLE);
    if (marks == null) {
      marks = search.budget().await(() -> tables.get(TABLE));
    }
    int[] moves = Descent.movesAlong(Descent.emptySquares(board, GOAL, NUMBERING, marks, null));
    search.countExpansions(moves.length, moves.length);
    return Outcome.optimal(moves);
  }

  @Override
  public String name() {
    return "knights-v1";
  }

  @Override
  public int words() {
    return NUMBERING.words();
  }

  @Override
  public long workingBytes() {
    return 3L * words() * Long.BYTES;
  }

  @Override
  public void build(long[] into, DoubleConsumer progress) {
    Search unlimited = new Search(Budget.of(Integer.MAX_VALUE, workingBytes()));
    BitFlood flood = new BitFlood(NUMBERING, GOAL, unlimited);
    while (flood.frontSize() > 0) {
      flood.advance();
      progress.accept(unlimited.expanded() / (64.0 * words()));
    }
    System.arraycopy(flood.marks(), 0, into, 0, into.length);
  }
}
