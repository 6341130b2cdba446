package dev.clew.solve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Kinds;
import dev.clew.puzzle.Puzzle;
import dev.clew.search.Algorithm;
import dev.clew.search.Budget;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.tables.Tables;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One request on its way from puzzle to outcome to result. */
final class Job {
  private final Request request;
  private final Budget budget;
  private final Tables tables;
  private final long began;
  private final Puzzle puzzle;
  private final Search search;

  /** The puzzle from where the player stands, and what the way there cost. */
  private Puzzle remaining;

  private double playedMeasure;

  Job(Request request, Budget budget, Tables tables, long began) {
    this.request = request;
    this.budget = budget;
    this.tables = tables;
    this.began = began;
    this.puzzle =
        Kinds.of(request.puzzle()).reader().read(request.puzzle(), () -> stopReadingIfOver(budget));
    this.remaining = puzzle;
    this.search = new Search(budget, request.maxMoves());
    if (puzzle.weights().isPresent()) {
      refuseWhatCountsMoves();
    }
  }

  /** The job was cancelled, or its time ran out, before its puzzle had been read. */
  static final class Unread extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private static void stopReadingIfOver(Budget budget) {
    if (budget.cancelled().getAsBoolean() || budget.deadline() - System.nanoTime() <= 0) {
      throw new Unread();
    }
  }

  private void refuseWhatCountsMoves() {
    if (request.maxMoves() != Search.ANY_LENGTH) {
      throw new InvalidInput(
          "maxMoves", "cannot be used where moves differ in cost; leave it out, and compare cost");
    }
    if (request.algorithm() != null && !request.algorithm().weighsMoves()) {
      throw new InvalidInput(
          "algorithm",
          request.algorithmName() + " cannot weigh moves; use auto, astar or idastar here");
    }
  }

  /** Empty where the job was cancelled, or a first attempt was not enough. */
  Optional<Result> run() {
    Outcome outcome = search.run(() -> unlessTooLongToWrite(solveRemaining()));
    if (isAbandoned(outcome)) {
      return Optional.empty();
    }
    Result.Solution solution = solutionOf(outcome);
    Result.Score score = null;
    String reason = outcome instanceof Outcome.Unsolvable proof ? proof.reason() : null;
    long expanded = search.expanded();
    long waited = search.nanosOffTheClock();
    if (request.played() != null && reason == null && !(outcome instanceof Outcome.Stopped)) {
      Search forPar = new Search(budget.extendedBy(waited), Search.ANY_LENGTH);
      boolean alreadyKnown = request.played().isEmpty() && solution != null && solution.optimal();
      Outcome par = alreadyKnown ? outcome : forPar.run(() -> puzzle.solve(forPar, tables));
      if (isAbandoned(par)) {
        return Optional.empty();
      }
      score = par instanceof Outcome.Solved best ? scoreOf(best.moves(), solution) : null;
      reason = score == null ? "par was not proved within the request's limits" : null;
      expanded += forPar.expanded();
      waited += forPar.nanosOffTheClock();
    }
    Double bound = lowerBoundOf(outcome, solution);
    var stats = new Result.Stats(search.method(), expanded, System.nanoTime() - began - waited);
    Status status = statusOf(outcome);
    return Optional.of(
        new Result(
            request.id(), status, solution, bound, score, reason, null, stats, request.meta()));
  }

  private Outcome solveRemaining() {
    if (request.played() != null) {
      Replay replay = new Replay(puzzle, request.played(), search);
      playedMeasure = measure(puzzle, replay.moves());
      remaining = replay.reached();
    }
    Algorithm algorithm = request.algorithm();
    if (algorithm == null) {
      return remaining.solve(search, tables);
    }
    search.using(algorithm.label());
    Optional<String> proof = remaining.whyUnsolvable(search);
    return proof.isPresent()
        ? new Outcome.Unsolvable(proof.get())
        : remaining.confirm(algorithm.solve(remaining.space(search), search), search);
  }

  /** A million moves with long names can take more memory as text than the search did. */
  private Outcome unlessTooLongToWrite(Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved && !fitsAsText(solved.moves())) {
      search.proveAtLeast(
          solved.optimal() && puzzle.weights().isEmpty() ? solved.moves().length : 0);
      return new Outcome.Stopped(Outcome.Limit.MEMORY);
    }
    return outcome;
  }

  /** Judged by every thousandth move. The text is held twice while it is written. */
  private boolean fitsAsText(int[] moves) {
    long bytes = 0;
    for (int step = 1000; step < moves.length; step += 1000) {
      bytes += 1000L * (puzzle.nameOf(moves[step]).getBytes(UTF_8).length + 3);
    }
    return 2 * bytes <= budget.bytes();
  }

  private boolean isAbandoned(Outcome outcome) {
    return outcome instanceof Outcome.Stopped stopped
        && switch (stopped.limit()) {
          case CANCELLED, STEPS -> true;
          case MEMORY -> budget.isFirstAttempt();
          case TIME -> false;
        };
  }

  private static Status statusOf(Outcome outcome) {
    if (outcome instanceof Outcome.Stopped stopped) {
      return stopped.limit() == Outcome.Limit.MEMORY ? Status.MEMORY_LIMIT : Status.TIMEOUT;
    }
    if (outcome instanceof Outcome.Solved) {
      return Status.SOLVED;
    }
    return outcome instanceof Outcome.Unsolvable ? Status.UNSOLVABLE : Status.OVER_MAX_MOVES;
  }

  private Result.@Nullable Solution solutionOf(Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      return solution(solved.moves(), solved.optimal());
    }
    int[] best = search.best();
    return outcome instanceof Outcome.Stopped && best != null && fitsAsText(best)
        ? solution(best, false)
        : null;
  }

  private Result.Solution solution(int[] moves, boolean optimal) {
    Double cost = remaining.weights().map(weights -> weights.costOf(moves)).orElse(null);
    return new Result.Solution(namesOf(remaining, moves), optimal, cost);
  }

  private @Nullable Double lowerBoundOf(Outcome outcome, Result.@Nullable Solution solution) {
    if (outcome instanceof Outcome.Unsolvable) {
      return null;
    }
    if (solution != null && solution.optimal()) {
      return solution.measure();
    }
    long proved = search.lowerBound();
    return remaining.weights().map(weights -> weights.bound(proved)).orElse((double) proved);
  }

  private Result.Score scoreOf(int[] bestFromStart, Result.@Nullable Solution wayOn) {
    double par = measure(puzzle, bestFromStart);
    if (wayOn == null) {
      return new Result.Score(par, null);
    }
    double wasted = playedMeasure + wayOn.measure() - par;
    // Costs with √2 in them are rounded, and a perfect game must still waste exactly nothing.
    return new Result.Score(par, wasted < 8 * Math.ulp(par) ? 0 : wasted);
  }

  private static double measure(Puzzle from, int[] moves) {
    return from.weights().map(weights -> weights.costOf(moves)).orElse((double) moves.length);
  }

  private static List<String> namesOf(Puzzle puzzle, int[] moves) {
    return new AbstractList<>() {
      @Override
      public String get(int step) {
        return puzzle.nameOf(moves[step]);
      }

      @Override
      public int size() {
        return moves.length;
      }
    };
  }
}
