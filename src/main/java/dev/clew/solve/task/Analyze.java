package dev.clew.solve.task;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Puzzle;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.analysis.DeadEnds;
import dev.clew.search.analysis.OptimalPaths;
import dev.clew.search.budget.LimitReached;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Part;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Solves, then counts the optimal solutions and looks for a way to get stuck. */
final class Analyze implements Task {
  private final Solve solve;

  Analyze(Field request) {
    solve = new Solve(request);
  }

  @Override
  public Answer run(Work work) {
    Puzzle puzzle = work.readPuzzle();
    if (!puzzle.hasCountableSolutions()) {
      throw new InvalidInput(
          "task", "analyze needs every move to cost something; leave out \"minimize\": \"pushes\"");
    }
    Solve.Run run = solve.run(puzzle, work);
    if (run.outcome() instanceof Outcome.Unsolvable) {
      return run.answer().with(new Part.Analysis(0L, List.of(), true, List.of()));
    }
    Puzzle position = run.position();
    OptimalPaths paths = null;
    if (run.outcome() instanceof Outcome.Solved solved && solved.optimal()) {
      paths =
          withinLimits(
              work,
              search -> position.optimalPaths(solved.moves(), search, work.tables()).orElse(null));
    }
    boolean solvable = run.answer().solution() != null;
    Stuck stuck = withinLimits(work, search -> stuck(position, solvable, search));
    Answer answer =
        run.answer()
            .with(
                new Part.Analysis(
                    paths == null ? null : paths.count(),
                    paths == null ? null : namesOf(paths.firstMoves(), position),
                    stuck == null ? null : stuck.after() != null,
                    stuck == null ? null : stuck.after()));
    return paths != null && stuck != null
        ? answer
        : withReason(answer, paths != null, stuck != null);
  }

  /** The moves after which a player is stuck. They are null where it is proved that none are. */
  private record Stuck(@Nullable List<String> after) {}

  /** Null where the question is open. */
  private static @Nullable Stuck stuck(Puzzle position, boolean solvable, Search search) {
    StateSpace space = position.space(search);
    if (space.staysSolvable()) {
      // The player is stuck only if the start has no solution, and solving it has told that.
      return solvable ? new Stuck(null) : null;
    }
    Optional<int[]> moves = DeadEnds.find(space, search);
    return new Stuck(moves.map(position::namesOf).orElse(null));
  }

  /** Null where a limit stopped the work. */
  private static <T> @Nullable T withinLimits(Work work, Function<Search, @Nullable T> part) {
    Search search = new Search(work.budget());
    try {
      return work.budget().scoped(() -> Optional.ofNullable(part.apply(search))).orElse(null);
    } catch (LimitReached stop) {
      return null;
    } finally {
      work.count(search);
    }
  }

  private static List<String> namesOf(List<Integer> firstMoves, Puzzle position) {
    return firstMoves.stream().map(move -> position.namesOf(new int[] {move}).get(0)).toList();
  }

  private static Answer withReason(Answer answer, boolean counted, boolean stuckKnown) {
    String missing =
        counted
            ? "canGetStuck was"
            : stuckKnown ? "optimalSolutions and bestMoves were" : "the analysis was";
    String reason = missing + " not proved within the request's limits";
    return answer.with(
        new Part.Reason(answer.reason() == null ? reason : answer.reason() + "; " + reason));
  }
}
