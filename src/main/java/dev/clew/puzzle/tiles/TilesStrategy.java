package dev.clew.puzzle.tiles;

import dev.clew.puzzle.tiles.beam.Fallback;
import dev.clew.puzzle.tiles.board.ExactSearch;
import dev.clew.puzzle.tiles.board.TileBoard;
import dev.clew.puzzle.tiles.patterndb.PatternSearch;
import dev.clew.puzzle.tiles.patterndb.TableWalk;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.LimitReached;
import dev.clew.tables.Tables;

/**
 * The {@code auto} method. It begins with no table, and searches in slices that double. Between
 * slices it moves to a better table if the {@link TablePolicy} has one, and lets the {@link
 * Fallback} improve the solution that it would give if it were stopped.
 */
final class TilesStrategy {
  private TilesStrategy() {}

  /** Solves a board that is known to be solvable. */
  static Outcome solve(TileBoard board, Search search, Tables tables) {
    if (board.shape.isLine()) {
      search.using("line");
      return Outcome.optimal(board.tilesMoved(board.shape.route(board.blank, board.blankHome)));
    }
    Fallback fallback = new Fallback(board, search);
    try {
      return inSlices(board, new TablePolicy(board, tables, search.budget()), fallback, search);
    } catch (LimitReached stop) {
      fallback.ensureSolution();
      throw stop;
    }
  }

  private static Outcome inSlices(
      TileBoard board, TablePolicy policy, Fallback fallback, Search search) {
    ExactSearch exact = new ConflictSearch(board, search);
    for (long slice = TablePolicy.FIRST_SLICE; ; slice *= 2) {
      TablePolicy.LoadedTable better = policy.upgradeBefore(slice);
      if (better != null && better.table().isExact()) {
        return TableWalk.solve(board, better.table(), better.entries(), search);
      }
      if (better != null) {
        exact = new PatternSearch(board, better.table(), better.entries(), search);
      }
      Outcome outcome = exact.advance(slice);
      if (outcome != null) {
        return outcome;
      }
      fallback.improve(slice, policy.hasTables());
    }
  }
}
