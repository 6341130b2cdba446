package dev.clew.puzzle.tiles;

import dev.clew.search.Outcome;
import dev.clew.search.Search;
import org.jspecify.annotations.Nullable;

/** IDA* on the {@link Estimate}. It needs no table, and no memory beyond the current path. */
final class ConflictSearch implements ExactSearch {
  private static final int STEPS_PER_STATE = 3;

  private final Board board;
  private final Shape shape;
  private final Estimate estimate;
  private final Search search;
  private final byte[] homes;
  private final int startEstimate;

  private int bound;
  private int blank;

  /** The moves made so far, or -1 between two passes. */
  private int depth = -1;

  // For each depth: the direction taken, those still to try, and the estimate there.
  private int[] path = {};
  private int[] untried = {};
  private int[] estimates = {};

  ConflictSearch(Board board, Search search) {
    this.board = board;
    this.search = search;
    shape = board.shape;
    estimate = shape.estimate();
    homes = board.homes();
    blank = board.blank;
    startEstimate = estimate.of(homes);
    bound = startEstimate - 2;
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
    estimates = new int[bound + 1];
    depth = 0;
    untried[0] = shape.directionsFrom(blank);
    estimates[0] = startEstimate;
  }

  private boolean tryNextDirection() {
    int direction = Integer.numberOfTrailingZeros(untried[depth]);
    untried[depth] ^= 1 << direction;
    int after = estimates[depth] + estimate.change(homes, 0, blank, direction);
    if (depth + after >= bound) {
      return false;
    }
    blank = shape.slide(homes, 0, blank, direction);
    path[depth++] = direction;
    estimates[depth] = after;
    untried[depth] = shape.directionsOnFrom(blank, direction);
    return true;
  }

  private void retreat() {
    if (--depth >= 0) {
      blank = shape.slide(homes, 0, blank, Shape.opposite(path[depth]));
    }
  }
}
