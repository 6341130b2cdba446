package dev.clew.solve.task;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Kinds;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Status;
import java.util.ArrayList;
import java.util.List;

/** Answers many questions of one maze. */
final class Queries implements Task {
  private final Field queries;
  private final Solve solve;

  Queries(Field request) {
    queries = request.get("queries");
    solve = new Solve(request);
  }

  @Override
  public Answer run(Work work) {
    List<Answer> answers = new ArrayList<>();
    for (Field query : queries.items()) {
      try {
        Field puzzle = work.field();
        for (String name : query.keys()) {
          puzzle = Field.named("puzzle", puzzle.with(name, query.get(name).value()));
        }
        answers.add(solve.run(Kinds.read(puzzle, work.budget()), work).answer());
      } catch (InvalidInput mistake) {
        answers.add(Answer.invalid(mistake));
      }
    }
    return Answer.of(Status.SOLVED, new Part.Answers(answers));
  }
}
