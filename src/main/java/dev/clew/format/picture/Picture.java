package dev.clew.format.picture;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Puzzle;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.search.budget.Budget;
import dev.clew.search.budget.MemoryPool;
import dev.clew.solve.Request;
import dev.clew.solve.kinds.Kinds;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Findings;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.task.Replay;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What to draw for an answered request: the moves played, and then the solution.
 *
 * @param played how many of the scene's steps or moves the player made
 * @param explored the cells that a traced search expanded, in order
 */
public record Picture(Scene scene, int played, List<Cell> explored) {
  /** Of many queries, the first that is valid is drawn. Null where there is nothing to draw. */
  public static @Nullable Picture of(Request request, Result result) {
    if (result.status().isError()) {
      return null;
    }
    try {
      Part.Answers answers = result.part(Part.Answers.class);
      if (answers != null) {
        return ofFirstQuery(request, answers.each());
      }
      Part.Generated generated = result.part(Part.Generated.class);
      Field played = request.fields().get("played");
      return of(
          generated == null ? request.puzzle() : generated.puzzle(),
          played.isPresent() ? played.items().stream().map(Field::asName).toList() : List.of(),
          result);
    } catch (InvalidInput neverChecked) {
      // A request that had expired or was cancelled was answered without a look at its puzzle.
      return null;
    }
  }

  private static @Nullable Picture ofFirstQuery(Request request, List<Answer> answers) {
    for (int at = 0; at < answers.size(); at++) {
      if (!answers.get(at).status().isError()) {
        Field query = request.fields().get("queries").get(at);
        // The map, with this query's start and goals in place of its own.
        Map<String, Object> maze = request.puzzle().with("type", "maze");
        if (query.get("goal").isPresent() || query.get("goals").isPresent()) {
          maze.keySet().removeAll(List.of("goal", "goals"));
        }
        maze.putAll(query.with("type", "maze"));
        return of(Field.named("puzzle", maze), List.of(), answers.get(at));
      }
    }
    return null;
  }

  private static Picture of(Field written, List<String> played, Findings found) {
    Budget budget = Budget.of(Integer.MAX_VALUE, MemoryPool.MAX_BYTES);
    Puzzle puzzle = Kinds.read(written, budget);
    Part.Solution solution = found.solution();
    List<String> names = new ArrayList<>(played);
    names.addAll(solution == null ? List.of() : solution.moves());
    int[] moves = new Replay(puzzle, names, budget).moves();
    Scene scene = puzzle.scene(moves);
    if (!(scene instanceof Scene.Walk walk)) {
      return new Picture(scene, played.size(), List.of());
    }
    // One move of a game level can pass through several cells.
    Scene.Walk before =
        moves.length == played.size()
            ? walk
            : (Scene.Walk) puzzle.scene(Arrays.copyOf(moves, played.size()));
    Part.Visited visited = found.part(Part.Visited.class);
    return new Picture(
        solution != null && solution.path() instanceof Part.Path.Corners corners
            ? onThrough(walk, cellsOf(corners.cells()))
            : walk,
        before.path().size() - 1,
        visited == null ? List.of() : cellsOf(visited.cells()));
  }

  /** The walk, continued in straight lines from corner to corner. */
  private static Scene.Walk onThrough(Scene.Walk walk, List<Cell> corners) {
    List<Cell> path = new ArrayList<>(walk.path());
    for (Cell corner : corners) {
      for (Cell at = path.get(path.size() - 1); !at.equals(corner); path.add(at)) {
        at =
            new Cell(
                at.row() + Integer.signum(corner.row() - at.row()),
                at.col() + Integer.signum(corner.col() - at.col()));
      }
    }
    return new Scene.Walk(
        walk.rows(), walk.cols(), walk.costAt(), path, walk.goals(), walk.features());
  }

  private static List<Cell> cellsOf(int[] rowsAndCols) {
    return IntStream.range(0, rowsAndCols.length / 2)
        .mapToObj(at -> new Cell(rowsAndCols[2 * at], rowsAndCols[2 * at + 1]))
        .toList();
  }
}
