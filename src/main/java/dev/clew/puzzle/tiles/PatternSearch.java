package dev.clew.puzzle.tiles;

import dev.clew.search.Outcome;
import dev.clew.search.Search;
import org.jspecify.annotations.Nullable;

/** IDA* on pattern databases, for a board of up to 16 cells that is not yet solved. */
final class PatternSearch implements ExactSearch {
  private static final int STEPS_PER_STATE = 5;

  /** A batch reads ahead of the first solution, so it is kept small beside the work done. */
  private static final int LEAST_BATCH = 8;

  private static final int STATES_PER_BATCH_PLACE = 256;

  /** Near a solution's end there are few wrong turns, and their entries were just read. */
  private static final int FINISHING_BATCH = 2;

  private final Board board;
  private final Search search;
  private final Views views;
  private final Workspace workspace;
  private final PatternPass pass;

  private int bound;
  private long expanded;

  PatternSearch(Board board, PatternTable recipe, long[] table, Search search) {
    this.board = board;
    this.search = search;
    search.using(recipe == PatternTable.LARGE ? "idastar-large-patterns" : "idastar-patterns");
    search.budget().reserve(Workspace.BYTES);
    views = new Views(board, recipe, table);
    workspace = Workspace.take();
    pass = new PatternPass(views, workspace, search);
    int least =
        Math.max((int) search.bounds().lower(), Math.max(views.estimate(0), views.estimate(1)));
    bound = least - 2;
  }

  @Override
  public @Nullable Outcome advance(long states) {
    for (long end = expanded + states; expanded < end; ) {
      if (pass.isExhausted()) {
        bound += 2;
        if (search.bounds().rulesOut(bound)) {
          return new Outcome.OverMaxMoves();
        }
        pass.begin(bound);
      }
      expand(
          (int) Math.min(PatternPass.MOST_BATCH, LEAST_BATCH + expanded / STATES_PER_BATCH_PLACE));
      if (pass.isSolved()) {
        return Outcome.optimal(board.tilesMoved(directions()));
      }
    }
    return null;
  }

  private void expand(int batch) {
    int states = pass.expand(batch);
    expanded += states;
    search.countExpansions(states, (long) states * STEPS_PER_STATE);
  }

  /** A pass keeps only a solution's first moves. The rest is found again from where they end. */
  private int[] directions() {
    int[] directions = new int[bound];
    for (int move = 0; move < bound; move++) {
      if (move > 0 && move % PatternPass.MOVES_KEPT == 0) {
        workspace.forgetSeen();
        pass.begin(bound - move);
        while (!pass.isSolved()) {
          expand(FINISHING_BATCH);
        }
      }
      directions[move] = pass.direction(move % PatternPass.MOVES_KEPT);
      views.play(directions[move]);
    }
    return directions;
  }
}
