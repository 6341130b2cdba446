package dev.clew.solve.task;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Puzzle;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request's {@code played} and {@code par}: where a player stands, and how well they are doing.
 */
record Hint(List<String> played, @Nullable Double knownPar) {
  /** Null where the request has no {@code played}. */
  static @Nullable Hint in(Field request) {
    List<String> played = Replay.namesIn(request.get("played"));
    Field par = request.get("par");
    if (played == null && par.isPresent()) {
      throw par.invalid("goes with played, or with the task generate");
    }
    return played == null ? null : new Hint(played, par.isPresent() ? parIn(par) : null);
  }

  /** A request's {@code par}, within the range in which whole numbers are exact. */
  static double parIn(Field par) {
    if (!(par.asNumber() >= 0 && par.asNumber() <= 1L << 53)) {
      throw par.expected("a number from 0 to 2^53");
    }
    return par.asNumber();
  }

  Replay replay(Puzzle puzzle, Work work) {
    return new Replay(puzzle, played, work.budget());
  }

  /** Adds the par and the waste to the answer from where the player stands. */
  Answer scored(Puzzle puzzle, Replay replay, Solve.Run wayOn, Work work) {
    Answer answer = wayOn.answer();
    if (knownPar != null) {
      return withScore(answer, knownPar, replay);
    }
    Outcome fromStart = wayOn.outcome();
    boolean proved =
        fromStart instanceof Outcome.Unsolvable
            || (fromStart instanceof Outcome.Solved solved && solved.optimal());
    // With no moves played, the first search was from the start. After a stop, no budget is left.
    if (!(proved && played.isEmpty()) && !(fromStart instanceof Outcome.Stopped)) {
      Search search = new Search(work.budget());
      fromStart = search.run(() -> puzzle.solve(search, work.tables()));
      work.count(search);
    }
    if (fromStart instanceof Outcome.Solved best) {
      return withScore(answer, puzzle.measureOf(best.moves()), replay);
    }
    return answer.reason() == null && fromStart instanceof Outcome.Stopped
        ? answer.with(new Part.Reason("par was not proved within the request's limits"))
        : answer;
  }

  private static Answer withScore(Answer answer, double par, Replay replay) {
    Part.Solution wayOn = answer.solution();
    if (wayOn == null || answer.status() != Status.SOLVED) {
      return answer.with(new Part.Score(par, null));
    }
    double wasted = replay.measure() + wayOn.measure() - par;
    // Costs with √2 in them are rounded, and a perfect game must still waste exactly nothing.
    return answer.with(new Part.Score(par, Math.abs(wasted) < 8 * Math.ulp(par) ? 0 : wasted));
  }
}
