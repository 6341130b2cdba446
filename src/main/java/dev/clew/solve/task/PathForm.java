package dev.clew.solve.task;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.GridWalk;
import dev.clew.puzzle.Puzzle;
import dev.clew.solve.result.Part;
import java.util.List;
import java.util.Locale;

/** A request's {@code path}: how its solutions are written. */
enum PathForm {
  MOVES,
  CORNERS,
  NONE;

  static PathForm of(Field path) {
    return path.isPresent()
        ? path.asOneOf(List.of(values()), form -> form.name().toLowerCase(Locale.ROOT))
        : MOVES;
  }

  Part.Solution solution(Puzzle puzzle, int[] moves, boolean optimal) {
    Double cost = puzzle.weights().isPresent() ? puzzle.measureOf(moves) : null;
    return switch (this) {
      case MOVES -> new Part.Solution(puzzle.namesOf(moves), optimal, cost);
      case CORNERS ->
          new Part.Solution(
              moves.length,
              cost,
              optimal,
              new Part.Path.Corners(((GridWalk) puzzle).cornersOf(moves)));
      case NONE -> new Part.Solution(moves.length, cost, optimal, new Part.Path.None());
    };
  }
}
