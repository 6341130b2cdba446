package dev.clew.solve.task;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Puzzle;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Status;
import java.util.List;

/** Replays a game with no search, and says whether it ends at a goal. */
final class Verify implements Task {
  private final List<String> played;

  Verify(Field request) {
    List<String> names = Replay.namesIn(request.get("played"));
    if (names == null) {
      throw request.get("played").expected("the moves to verify, as an array");
    }
    played = names;
  }

  @Override
  public Answer run(Work work) {
    Puzzle puzzle = work.readPuzzle();
    Replay replay = new Replay(puzzle, played, work.budget());
    Double cost = puzzle.weights().isPresent() ? replay.measure() : null;
    return Answer.of(
        replay.isAtGoal() ? Status.SOLVED : Status.UNFINISHED,
        new Part.Verified(played.size(), cost));
  }
}
