package dev.clew.puzzle.tiles.patterndb;

import dev.clew.puzzle.tiles.board.ExactSearch;
import dev.clew.puzzle.tiles.board.TileBoard;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.analysis.OptimalPaths;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** IDA* on pattern databases, for a board of up to 16 cells that is not yet solved. */
public final class PatternSearch implements ExactSearch {
  private static final int STEPS_PER_STATE = 5;

  /** A batch reads ahead of the first solution, so it is kept small beside the work done. */
  private static final int LEAST_BATCH = 8;

  private static final int STATES_PER_BATCH_PLACE = 256;

  /** Near a solution's end there are few wrong turns, and their entries were just read. */
  private static final int FINISHING_BATCH = 2;

  private final TileBoard board;
  private final Search search;
  private final DualLookup lookup;
  private final PassMemory memory;
  private final PatternPass pass;

  private int bound;
  private long expanded;

  public PatternSearch(TileBoard board, PatternTable recipe, long[] table, Search search) {
    this.board = board;
    this.search = search;
    search.using(recipe == PatternTable.LARGE ? "idastar-large-patterns" : "idastar-patterns");
    search.budget().reserve(PassMemory.BYTES);
    lookup = new DualLookup(board, recipe, table);
    memory = PassMemory.take();
    pass = new PatternPass(lookup, memory, search);
    int least =
        Math.max((int) search.bounds().lower(), Math.max(lookup.heuristic(0), lookup.heuristic(1)));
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

  /** Counts the solutions of the optimal length, which is not 0, by one whole pass. */
  public OptimalPaths count(int optimum) {
    long[] byFirstDirection = new long[4];
    pass.countInto(byFirstDirection);
    pass.begin(optimum);
    while (!pass.isExhausted()) {
      expand(PatternPass.MOST_BATCH);
    }
    return new OptimalPaths(
        LongStream.of(byFirstDirection).sum(),
        IntStream.range(0, 4)
            .filter(direction -> byFirstDirection[direction] > 0)
            .mapToObj(direction -> board.tilesMoved(new int[] {direction})[0])
            .toList());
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
        memory.forgetSeen();
        pass.begin(bound - move);
        while (!pass.isSolved()) {
          expand(FINISHING_BATCH);
        }
      }
      directions[move] = pass.direction(move % PatternPass.MOVES_KEPT);
      lookup.play(directions[move]);
    }
    return directions;
  }
}
