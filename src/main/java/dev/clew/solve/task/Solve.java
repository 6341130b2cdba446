package dev.clew.solve.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.GridWalk;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Puzzle;
import dev.clew.search.Bounds;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.search.budget.Budget;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Status;
import dev.clew.tables.Tables;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a best solution: from the start, or as a hint from where a player stands. */
public final class Solve implements Task {
  public static final String AUTO = "auto";

  private static final List<String> NAMES =
      Stream.concat(Stream.of(AUTO), Algorithm.ALL.stream().map(Algorithm::label)).toList();

  private final Field request;
  final @Nullable Algorithm algorithm;
  final int maxMoves;
  private final boolean anyWillDo;
  final PathForm path;
  private final boolean traced;
  private final @Nullable Hint hint;

  Solve(Field request) {
    this.request = request;
    algorithm = algorithmOf(request.get("algorithm"));
    Field most = request.get("maxMoves");
    maxMoves = most.isPresent() ? most.asInt(0, Integer.MAX_VALUE) : Bounds.ANY_LENGTH;
    anyWillDo = !request.get("optimal").asBoolean(true);
    path = PathForm.of(request.get("path"));
    traced = request.get("trace").asBoolean(false);
    hint = Hint.in(request);
    if (traced && algorithm == null) {
      throw request.get("trace").invalid("needs a named algorithm, such as bfs or astar");
    }
  }

  /** Null for {@code auto}. */
  public static @Nullable Algorithm algorithmOf(Field field) {
    if (!field.isPresent()) {
      return null;
    }
    int place = NAMES.indexOf(field.asOneOf(NAMES, name -> name));
    return place == 0 ? null : Algorithm.ALL.get(place - 1);
  }

  @Override
  public Answer run(Work work) {
    return run(work.readPuzzle(), work).answer();
  }

  /** An answer, with the position that it is for and the outcome that it reports. */
  record Run(Puzzle position, Outcome outcome, Answer answer) {}

  Run run(Puzzle puzzle, Work work) {
    refuseUnsuitedOptions(puzzle);
    if (hint == null) {
      return search(puzzle, work);
    }
    Replay played = hint.replay(puzzle, work);
    Run wayOn = search(played.position(), work);
    return new Run(wayOn.position(), wayOn.outcome(), hint.scored(puzzle, played, wayOn, work));
  }

  void refuseUnsuitedOptions(Puzzle puzzle) {
    if (puzzle.weights().isPresent() && maxMoves != Bounds.ANY_LENGTH) {
      throw new InvalidInput(
          "maxMoves", "cannot be used where moves differ in cost; leave it out, and compare cost");
    }
    if (puzzle.weights().isPresent() && algorithm != null && !algorithm.weighsMoves()) {
      throw new InvalidInput(
          "algorithm", algorithm.label() + " cannot weigh moves; use auto, astar or idastar here");
    }
    if (!(puzzle instanceof GridWalk maze)) {
      if (traced || request.get("path").isPresent()) {
        throw new InvalidInput(traced ? "trace" : "path", "is only for mazes");
      }
    } else if (path == PathForm.CORNERS && !maze.movesOneCellAtATime()) {
      throw new InvalidInput("path", "corners cannot describe ice or portals; use moves or none");
    }
  }

  private Run search(Puzzle puzzle, Work work) {
    Search search = new Search(work.budget(), maxMoves);
    Trace trace = traced ? new Trace((GridWalk) puzzle, puzzle.space(search)) : null;
    Outcome outcome = search.run(() -> solve(puzzle, trace, search, work.tables()));
    work.count(search);
    Answer answer = answerOf(puzzle, outcome, search);
    return new Run(
        puzzle, outcome, trace == null ? answer : answer.with(trace.visited(search.expanded())));
  }

  private Outcome solve(Puzzle puzzle, @Nullable Trace trace, Search search, Tables tables) {
    if (algorithm == null) {
      return puzzle.solve(search, tables);
    }
    search.using(algorithm.label());
    if (trace != null) {
      // A trace is asked for to watch the algorithm, so no shortcut may answer in its place.
      return puzzle.confirm(algorithm.solve(trace, search), search);
    }
    Optional<String> proof = puzzle.whyUnsolvable(search);
    return proof.isPresent()
        ? new Outcome.Unsolvable(proof.get())
        : puzzle.solve(algorithm, search);
  }

  Answer answerOf(Puzzle puzzle, Outcome outcome, Search search) {
    if (outcome instanceof Outcome.Unsolvable proof) {
      return Answer.of(Status.UNSOLVABLE, new Part.Reason(proof.reason()));
    }
    int[] moves =
        outcome instanceof Outcome.Solved solved ? solved.moves() : search.bounds().best();
    boolean optimal = outcome instanceof Outcome.Solved solved && solved.optimal();
    Part.Solution solution = moves == null ? null : path.solution(puzzle, moves, optimal);
    var bound =
        new Part.LowerBound(
            solution != null && optimal ? solution.measure() : lowerBound(puzzle, search));
    Status status =
        outcome instanceof Outcome.Stopped stopped
            ? Status.after(stopped.limit())
            : solution == null ? Status.OVER_MAX_MOVES : Status.SOLVED;
    if (solution == null) {
      return Answer.of(status, bound);
    }
    if (!fitsAsText(solution.moves(), search.budget())) {
      return Answer.of(status == Status.SOLVED ? Status.MEMORY_LIMIT : status, bound);
    }
    return Answer.of(
        anyWillDo && status != Status.CANCELLED ? Status.SOLVED : status, solution, bound);
  }

  private static double lowerBound(Puzzle puzzle, Search search) {
    long proved = search.bounds().lower();
    return puzzle.weights().map(weights -> weights.bound(proved)).orElse((double) proved);
  }

  /**
   * A million moves with long names can take more memory as text than the search did. It is judged
   * by every thousandth move, and the text is held twice while it is written.
   */
  private static boolean fitsAsText(List<String> moves, Budget budget) {
    long bytes = 0;
    for (int step = 1000; step < moves.size(); step += 1000) {
      bytes += 1000L * (moves.get(step).getBytes(UTF_8).length + 3);
    }
    return 2 * bytes <= budget.bytesLeft();
  }
}
