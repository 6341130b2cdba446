package dev.clew.format.picture;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.Kinds;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.search.budget.Budget;
import dev.clew.search.budget.MemoryPool;
import dev.clew.solve.Request;
import dev.clew.solve.result.Result;
import dev.clew.solve.task.Replay;
import java.util.List;

/** Finds what to draw for an answered request. */
public final class Scenes {
  private Scenes() {}

  /** The solution, from where the player stands. */
  public static Scene of(Request request, Result result) {
    Budget budget = Budget.of(Integer.MAX_VALUE, MemoryPool.MAX_BYTES);
    Puzzle puzzle = Kinds.read(request.puzzle(), budget);
    Field played = request.fields().get("played");
    if (played.isPresent()) {
      puzzle =
          new Replay(puzzle, played.items().stream().map(Field::asName).toList(), budget)
              .position();
    }
    List<String> moves = result.solution() == null ? List.of() : result.solution().moves();
    return puzzle.scene(new Replay(puzzle, moves, budget).moves());
  }
}
