package dev.clew.puzzle.tiles;

import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.tables.Tables;
import org.jspecify.annotations.Nullable;

/**
 * The {@code auto} method. It begins with no table, and searches in slices that double. Between
 * slices it moves up to a better table once that is worth waiting for, and lets a beam search
 * improve the solution that it would give if it were stopped.
 */
final class AutoSearch {
  // Work is counted in states expanded.

  /** Enough for a board a few moves from its goal, which then needs no table set up. */
  private static final long FIRST_SLICE = 64;

  /** A board that needs no more than this never waits for a table. */
  private static final long SHALLOW = 1 << 14;

  /** Some tens of milliseconds, over all requests: then a table is built, or the large one read. */
  private static final long WORTH_A_WAIT = 1 << 20;

  // Beams take half the time where a proof is unlikely, and little where it usually comes soon.
  private static final int STATES_PER_BEAM_PLACE = 128;
  private static final int STATES_PER_BEAM_PLACE_WITH_TABLE = 4096;
  private static final int NARROWEST_BEAM = 32;
  private static final int WIDEST_BEAM = 1 << 16;
  private static final long SHORT_OF_TIME_NANOS = 20_000_000;

  private final Board board;
  private final Search search;
  private final Tables tables;
  private final @Nullable PatternTable small;

  private ExactSearch exact;
  private @Nullable PatternTable inUse;
  private int beamWidth;

  private AutoSearch(Board board, Search search, Tables tables) {
    this.board = board;
    this.search = search;
    this.tables = tables;
    small = PatternTable.smallFor(board.shape, board.blankHome);
    exact = new ConflictSearch(board, search);
  }

  /** Solves a board that is known to be solvable. */
  static Outcome solve(Board board, Search search, Tables tables) {
    if (board.shape.isLine()) {
      search.using("line");
      return Outcome.optimal(board.tilesMoved(board.shape.route(board.blank, board.blankHome)));
    }
    Outcome outcome = null;
    try {
      outcome = new AutoSearch(board, search, tables).run();
      return outcome;
    } finally {
      // A limit is unwinding the search, and its result must still hold a solution.
      if (outcome == null) {
        int[] moves = board.tilesMoved(RowByRow.solve(board));
        search.bounds().offer(moves, moves.length);
      }
    }
  }

  private Outcome run() {
    for (long slice = FIRST_SLICE; ; slice *= 2) {
      if (small != null && small.isExact()) {
        long[] entries = slice == FIRST_SLICE ? tables.loaded(small) : smallEntries(small, slice);
        if (entries != null) {
          return TableWalk.solve(board, small, entries, search);
        }
      } else if (small != null && slice > FIRST_SLICE) {
        moveUp(small, slice);
      }
      Outcome outcome = exact.advance(slice);
      if (outcome != null) {
        return outcome;
      }
      widenBeam(slice);
    }
  }

  private void moveUp(PatternTable small, long slice) {
    PatternTable large = PatternTable.LARGE;
    boolean largeFits = small.shape == large.shape;
    if (inUse == null && (!largeFits || tables.loaded(large) == null)) {
      use(small, smallEntries(small, slice));
    }
    if (largeFits && inUse == small && slice >= SHALLOW && tables.loaded(large) == null) {
      askForLarge(slice);
    }
    if (largeFits && inUse != large) {
      use(large, tables.loaded(large));
    }
  }

  private void use(PatternTable table, long @Nullable [] entries) {
    if (entries != null) {
      exact = new PatternSearch(board, table, entries, search);
      inUse = table;
    }
  }

  private long @Nullable [] smallEntries(PatternTable table, long slice) {
    long[] entries = tables.loaded(table);
    if (entries != null || !(table.isExact() || isSmallWorthAWait(table, slice))) {
      return entries;
    }
    // Even its size takes a moment to work out.
    return search.budget().await(() -> Tables.inBackground(() -> tables.hasRoomFor(table)))
        ? search.budget().await(() -> Tables.inBackground(() -> tables.get(table)))
        : null;
  }

  private boolean isSmallWorthAWait(PatternTable table, long slice) {
    return slice >= SHALLOW
        && (tables.countWorkWithout(table, slice) >= WORTH_A_WAIT || tables.isStored(table));
  }

  /** No request builds the large table. */
  private void askForLarge(long slice) {
    PatternTable large = PatternTable.LARGE;
    if (!tables.canSpare(large.bytes())) {
      return;
    }
    if (!tables.isStored(large)) {
      tables.suggestLargeTables();
    } else if (tables.countWorkWithout(large, slice) >= WORTH_A_WAIT) {
      search.budget().await(() -> Tables.inBackground(() -> tables.loadIfStored(large) != null));
    }
  }

  /** Only what a stopped search reports depends on this, so it may look at the clock. */
  private void widenBeam(long slice) {
    boolean proofIsLikely = small != null && search.budget().nanosLeft() > SHORT_OF_TIME_NANOS;
    long width = slice / (proofIsLikely ? STATES_PER_BEAM_PLACE_WITH_TABLE : STATES_PER_BEAM_PLACE);
    if (width >= NARROWEST_BEAM && width > beamWidth && width <= WIDEST_BEAM) {
      beamWidth = (int) width;
      Beam.improve(board, beamWidth, search);
    }
  }
}
