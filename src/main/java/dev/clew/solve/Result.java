package dev.clew.solve;

import dev.clew.puzzle.InvalidInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a request. Bounds, par and waste count moves, or cost where moves are weighted.
 *
 * @param reason why the puzzle is unsolvable, or why a part of the answer is missing
 * @param meta the request's, as JSON text
 */
public record Result(
    String id,
    Status status,
    @Nullable Solution solution,
    @Nullable Double lowerBound,
    @Nullable Score score,
    @Nullable String reason,
    @Nullable Problem error,
    @Nullable Stats stats,
    @Nullable String meta) {

  /** The cost is present only where moves are weighted. */
  public record Solution(List<String> moves, boolean optimal, @Nullable Double cost) {
    /** What a best solution has least of. */
    public double measure() {
      return cost == null ? moves.size() : cost;
    }
  }

  /** How a player is doing. Waste is known only once the way on is. */
  public record Score(double par, @Nullable Double wasted) {}

  /** The cause is for the operator's log, and is never sent. */
  public record Problem(@Nullable String field, String message, @Nullable Throwable cause) {}

  public record Stats(String method, long expanded, long solveNanos) {}

  public static Result invalid(String id, @Nullable String meta, InvalidInput mistake) {
    Problem error = new Problem(mistake.field(), mistake.getMessage(), null);
    return new Result(id, Status.INVALID, null, null, null, null, error, null, meta);
  }

  public static Result failed(
      String id, @Nullable String meta, String message, @Nullable Throwable cause) {
    Problem error = new Problem(null, message, cause);
    return new Result(id, Status.FAILED, null, null, null, null, error, null, meta);
  }
}
