package dev.clew.puzzle.tiles;

import dev.clew.puzzle.tiles.board.ExactSearch;
import dev.clew.puzzle.tiles.board.LinearConflicts;
import dev.clew.puzzle.tiles.board.Shape;
import dev.clew.puzzle.tiles.board.TileBoard;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import org.jspecify.annotations.Nullable;

/**
 * IDA* on the {@link LinearConflicts}. It needs no table, and no memory beyond the current path.
 */
final class ConflictSearch implements ExactSearch {
  private static final int STEPS_PER_STATE = 3;

  private final TileBoard board;
  private final Shape shape;
  private final LinearConflicts heuristic;
  private final Search search;
  private final byte[] homes;
  private final int startHeuristic;

  private int bound;
  private int blank;

  /** The moves made so far, or -1 between two passes. */
  private int depth = -1;

  // For each depth: the direction taken, those still to try, and the heuristic there.
  private int[] path = {};
  private int[] untried = {};
  private int[] heuristics = {};

  ConflictSearch(TileBoard board, Search search) {
    this.board = board;
    this.search = search;
    shape = board.shape;
    heuristic = shape.heuristic();
    homes = board.homes();
    blank = board.blank;
    startHeuristic = heuristic.of(homes);
    bound = startHeuristic - 2;
    search.using("idastar-conflicts");
  }

  @Override
  public @Nullable Outcome advance(long states) {
    while (states > 0) {
      if (depth < 0) {
        // A move changes the colour of the blank's cell, so lengths go up in twos.
        bound += 2;
        if (search.bounds().rulesOut(bound)) {
          return new Outcome.OverMaxMoves();
        }
        beginPass();
      }
      if (depth == bound) {
        return Outcome.optimal(board.tilesMoved(path));
      }
      if (untried[depth] == 0) {
        retreat();
      } else if (tryNextDirection()) {
        search.countExpansions(1, STEPS_PER_STATE);
        states--;
      }
    }
    return null;
  }

  private void beginPass() {
    path = new int[bound];
    untried = new int[bound + 1];
    heuristics = new int[bound + 1];
    depth = 0;
    untried[0] = shape.directionsFrom(blank);
    heuristics[0] = startHeuristic;
  }

  private boolean tryNextDirection() {
    int direction = Integer.numberOfTrailingZeros(untried[depth]);
    untried[depth] ^= 1 << direction;
    int after = heuristics[depth] + heuristic.change(homes, 0, blank, direction);
    if (depth + after >= bound) {
      return false;
    }
    blank = shape.slide(homes, 0, blank, direction);
    path[depth++] = direction;
    heuristics[depth] = after;
    untried[depth] = shape.directionsOnFrom(blank, direction);
    return true;
  }

  private void retreat() {
    if (--depth >= 0) {
      blank = shape.slide(homes, 0, blank, Shape.opposite(path[depth]));
    }
  }
}
