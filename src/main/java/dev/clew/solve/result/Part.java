package dev.clew.solve.result;

import dev.clew.puzzle.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One part of a result. Each task adds the parts that it has. Bounds, par and waste count moves, or
 * cost where moves are weighted.
 */
public sealed interface Part {
  /** The cost is present only where moves are weighted. */
  record Solution(int length, @Nullable Double cost, boolean optimal, Path path) implements Part {
    public Solution(List<String> moves, boolean optimal, @Nullable Double cost) {
      this(moves.size(), cost, optimal, new Path.Moves(moves));
    }

    /** Empty where the request asked for another form of path. */
    public List<String> moves() {
      return path instanceof Path.Moves moves ? moves.names() : List.of();
    }

    /** What a best solution has least of. */
    public double measure() {
      return cost == null ? length : cost;
    }
  }

  /** How a solution is written. */
  sealed interface Path {
    record Moves(List<String> names) implements Path {}

    /** Rows and columns in turn. */
    @SuppressWarnings("ArrayRecordComponent") // Millions of cells; never compared or changed.
    record Corners(int[] cells) implements Path {}

    record None() implements Path {}
  }

  /** What {@code verify} found. It claims nothing of optimality. */
  record Verified(int length, @Nullable Double cost) implements Part {}

  record LowerBound(double value) implements Part {}

  /** How a player is doing. Waste is known only once the way on is. */
  record Score(double par, @Nullable Double wasted) implements Part {}

  /** Each is absent where the limits left it unproved. */
  record Analysis(
      @Nullable Long optimalSolutions,
      @Nullable List<String> bestMoves,
      @Nullable Boolean canGetStuck,
      @Nullable List<String> stuckAfter)
      implements Part {}

  /** A request's {@code puzzle}, ready to be sent. */
  record Generated(Field puzzle) implements Part {}

  /** One for each query, in order. */
  record Answers(List<Answer> each) implements Part {}

  /** The cells expanded, in order, as rows and columns in turn. */
  @SuppressWarnings("ArrayRecordComponent") // As for corners.
  record Visited(int[] cells) implements Part {}

  /** Why the puzzle is unsolvable, or why a part of the answer is missing. */
  record Reason(String text) implements Part {}

  /** The cause is for the operator's log, and is never sent. */
  record Problem(@Nullable String field, String message, @Nullable Throwable cause)
      implements Part {}

  record Stats(String method, long expanded, long solveNanos) implements Part {}

  /**
   * Where on Kafka the request was.
   *
   * @param waitMicros the time since the request's timestamp that was not spent solving
   */
  record Source(String topic, int partition, long offset, long waitMicros) implements Part {}
}
