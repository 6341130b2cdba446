package dev.clew.solve.task;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.maze.PreparedMaze;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import dev.clew.search.budget.Limit;
import dev.clew.search.budget.LimitReached;
import dev.clew.solve.kinds.Kinds;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers many questions of one maze, in order, until all are answered or a limit is reached. */
final class Queries implements Task {
  private static final List<String> QUERY_FIELDS = List.of("start", "goal", "goals");

  /** What an answer takes besides its path, as objects or as text. */
  private static final int BYTES_PER_ANSWER = 160;

  /** Reading a query and making its answer. */
  private static final int STEPS_PER_QUERY = 30;

  private final Field queries;
  private final Solve solve;

  Queries(Field request) {
    queries = request.get("queries");
    if (!queries.isList()) {
      throw queries.expected("an array of objects, each with a start and a goal or goals");
    }
    solve = new Solve(request);
  }

  @Override
  public Answer run(Work work) {
    if (!Kinds.nameOf(work.field()).equals(Kinds.MAZE)) {
      throw queries.invalid("is only for mazes");
    }
    List<Answer> answers = new ArrayList<>();
    Status status = Status.SOLVED;
    try {
      QueryRun run = new QueryRun(PreparedMaze.read(work.field(), work.budget()), work);
      while (answers.size() < queries.size() && run.textBytesLeft >= 0) {
        Answer answer = run.answer(answers.size());
        answers.add(answer);
        if (isStopped(answer.status())) {
          status = answer.status();
        }
      }
    } catch (LimitReached stop) {
      status = Status.after(stop.limit());
    }
    answers.addAll(Collections.nCopies(queries.size() - answers.size(), unanswered(status)));
    return Answer.of(status, new Part.Answers(answers));
  }

  private static Answer unanswered(Status status) {
    return Answer.of(status, new Part.LowerBound(0));
  }

  private static boolean isStopped(Status status) {
    return status == Status.TIMEOUT || status == Status.MEMORY_LIMIT || status == Status.CANCELLED;
  }

  /** One run over the queries. */
  private final class QueryRun {
    private final PreparedMaze map;
    private final Work work;
    private final Budget budget;

    /** The answers are written once the searches are over, so their text has the memory alone. */
    private long textBytesLeft;

    private boolean cutShort;

    QueryRun(PreparedMaze map, Work work) {
      this.map = map;
      this.work = work;
      this.budget = work.budget();
      textBytesLeft = budget.bytesLeft();
    }

    Answer answer(int index) {
      if (cutShort) {
        // A search keeps the limit that stopped it to itself. Any but memory stops the rest too.
        budget.check();
      }
      budget.spend(STEPS_PER_QUERY);
      Field query = queries.get(index);
      Puzzle puzzle;
      try {
        query.allowOnly(QUERY_FIELDS);
        puzzle = map.puzzleFor(query);
      } catch (InvalidInput mistake) {
        return kept(Answer.invalid(mistake));
      }
      solve.refuseUnsuitedOptions(puzzle);
      Answer answer = solve.algorithm == null ? routed(puzzle, queries.size() - index) : null;
      return kept(answer != null ? answer : solvedAlone(puzzle));
    }

    /** Null where the prepared map has no answer. */
    private @Nullable Answer routed(Puzzle puzzle, int queriesLeft) {
      Search search = new Search(budget);
      try {
        PreparedMaze.PreparedPath route = map.route(puzzle, queriesLeft, search);
        if (route == null || route.length() > solve.maxMoves) {
          return null;
        }
        work.using(search.method());
        Part.Solution solution = solutionOf(route, puzzle);
        return Answer.of(Status.SOLVED, solution, new Part.LowerBound(solution.measure()));
      } catch (LimitReached stop) {
        if (stop.limit() == Limit.MEMORY) {
          map.discardPreparation();
          return null;
        }
        cutShort = true;
        return solve.answerOf(puzzle, new Outcome.Stopped(stop.limit()), search);
      } finally {
        work.count(search);
      }
    }

    private Part.Solution solutionOf(PreparedMaze.PreparedPath route, Puzzle puzzle) {
      Part.Path written =
          switch (solve.path) {
            case MOVES -> new Part.Path.Moves(puzzle.namesOf(route.moves()));
            case CORNERS -> new Part.Path.Corners(route.corners());
            case NONE -> new Part.Path.None();
          };
      Double cost = puzzle.weights().isPresent() ? route.cost() : null;
      return new Part.Solution(route.length(), cost, true, written);
    }

    private Answer solvedAlone(Puzzle puzzle) {
      Solve.Run run = solve.run(puzzle, work);
      if (run.outcome() instanceof Outcome.Stopped stopped
          && stopped.limit() == Limit.MEMORY
          && map.discardPreparation()) {
        run = solve.run(puzzle, work);
      }
      cutShort = run.outcome() instanceof Outcome.Stopped;
      return run.answer();
    }

    /** Counts an answer's memory. Its text is held twice while it is written. */
    private Answer kept(Answer answer) {
      long numbers = numbersIn(answer.solution());
      long bytes = BYTES_PER_ANSWER + numbers * Integer.BYTES;
      if (bytes > budget.bytesLeft()) {
        map.discardPreparation();
      }
      budget.reserve(bytes);
      textBytesLeft -= 2 * bytes;
      return textBytesLeft >= 0 ? answer : unanswered(Status.MEMORY_LIMIT);
    }

    /** Each move, row or column is an int, and about as many bytes of text. */
    private static long numbersIn(Part.@Nullable Solution solution) {
      if (solution != null && solution.path() instanceof Part.Path.Corners corners) {
        return corners.cells().length;
      }
      return solution == null ? 0 : solution.moves().size();
    }
  }
}
