package dev.clew.puzzle.tiles;

import dev.clew.puzzle.tiles.board.TileBoard;
import dev.clew.puzzle.tiles.patterndb.PatternTable;
import dev.clew.search.budget.Budget;
import dev.clew.tables.Tables;
import org.jspecify.annotations.Nullable;

/**
 * Decides which pattern database one search uses, and when one is worth waiting for. Work is
 * counted in states expanded.
 */
final class TablePolicy {
  @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
  record LoadedTable(PatternTable table, long[] entries) {}

  /** Enough for a board a few moves from its goal, which then needs no table set up. */
  static final long FIRST_SLICE = 64;

  /** A board that needs no more than this never waits for a table. */
  private static final long SHALLOW = 1 << 14;

  /**
   * Some tens of milliseconds. Once all requests together have spent this without a table, a small
   * one is built, or the large one is read.
   */
  private static final long WORTH_A_WAIT = 1 << 20;

  private final Tables tables;
  private final Budget budget;
  private final @Nullable PatternTable small;
  private @Nullable PatternTable inUse;

  TablePolicy(TileBoard board, Tables tables, Budget budget) {
    this.tables = tables;
    this.budget = budget;
    small = PatternTable.smallFor(board.shape, board.blankHome);
  }

  /** Whether any table is made for this shape. */
  boolean hasTables() {
    return small != null;
  }

  /** The best table that is in memory now, or null. Never waits. */
  @Nullable LoadedTable bestLoaded() {
    if (small == null) {
      return null;
    }
    LoadedTable large = hasLarge(small) ? loaded(PatternTable.LARGE) : null;
    return large != null ? large : loaded(small);
  }

  /** A better table for a search that is about to expand so many states; null if there is none. */
  @Nullable LoadedTable upgradeBefore(long slice) {
    if (small == null || (slice == FIRST_SLICE && !small.isExact())) {
      return null;
    }
    if (slice > FIRST_SLICE && bestLoaded() == null && isWorthAWait(small, slice)) {
      waitFor(small);
    }
    if (slice >= SHALLOW && hasLarge(small) && loaded(PatternTable.LARGE) == null) {
      askForLarge(small, slice);
    }
    LoadedTable best = bestLoaded();
    if (best == null || best.table() == inUse) {
      return null;
    }
    inUse = best.table();
    return best;
  }

  private static boolean hasLarge(PatternTable small) {
    return small.shape == PatternTable.LARGE.shape;
  }

  private @Nullable LoadedTable loaded(PatternTable table) {
    long[] entries = tables.loaded(table);
    return entries == null ? null : new LoadedTable(table, entries);
  }

  private boolean isWorthAWait(PatternTable table, long slice) {
    return table.isExact()
        || (slice >= SHALLOW
            && (tables.countWorkWithout(table, slice) >= WORTH_A_WAIT || tables.isStored(table)));
  }

  /** Even the table's size takes a moment to work out, so asking for room is part of the wait. */
  private void waitFor(PatternTable table) {
    if (budget.await(() -> tables.hasRoomFor(table))) {
      budget.await(() -> tables.get(table));
    }
  }

  /** The large table comes only after the small one, and no request builds it. */
  private void askForLarge(PatternTable small, long slice) {
    PatternTable large = PatternTable.LARGE;
    if (loaded(small) == null || !tables.canSpare(large.bytes())) {
      return;
    }
    if (!tables.isStored(large)) {
      tables.suggestLargeTables();
    } else if (tables.countWorkWithout(large, slice) >= WORTH_A_WAIT) {
      budget.await(() -> tables.loadIfStored(large) != null);
    }
  }
}
