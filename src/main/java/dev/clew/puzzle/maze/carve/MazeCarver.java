package dev.clew.puzzle.maze.carve;

import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Marks;
import dev.clew.puzzle.maze.legend.StartMark;
import dev.clew.search.budget.Budget;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Draws a maze with no loops, so that it has exactly one shortest solution. It is the classic maze
 * of randomized depth-first search where that is deep enough for the par, and else a {@link Snake}.
 */
public final class MazeCarver {
  private static final int CLASSIC_TRIES = 3;

  private final Quarry quarry;
  private final int par;
  private final RandomGenerator random;
  private int start;
  private int goal;

  private MazeCarver(Quarry quarry, int par, RandomGenerator random) {
    this.quarry = quarry;
    this.par = par;
    this.random = random;
  }

  /** A request's {@code puzzle} of the template's size. Empty where this try fell short. */
  public static Optional<Map<String, Object>> carve(
      Grid template, int par, RandomGenerator random, Budget budget) {
    int rows = template.rows();
    int cols = template.cols();
    // A shortest solution never runs beside itself. So each pair of neighbours is a move of it or
    // has a cell that is off it, and such a cell is in at most four pairs.
    long most = (2L * rows * cols + rows + cols - 1) / 3 - 1;
    if (par > most) {
      throw new InvalidInput(
          "par",
          "no %d × %d maze can have a par above %d; lower it, or use a larger grid"
              .formatted(rows, cols, most));
    }
    MazeCarver carver = new MazeCarver(new Quarry(rows, cols, budget), par, random);
    boolean carved = false;
    for (int tries = 0; tries < CLASSIC_TRIES && !carved && par <= template.size() / 2; tries++) {
      carved = carver.carveClassic();
    }
    return carved || carver.carveSnake() ? Optional.of(carver.toRequest()) : Optional.empty();
  }

  /** Rooms are two cells apart. The goal is any of the cells that are as deep as the par. */
  private boolean carveClassic() {
    quarry.forEach(quarry::fill);
    start = quarry.cell(roomAmong(quarry.rows), roomAmong(quarry.cols));
    goal = start;
    quarry.open(start);
    int candidates = 0;
    for (int room = start, depth = 0; ; ) {
      quarry.budget.spend(4);
      int way = wayToNewRoom(room);
      if (way >= 0) {
        for (int half = 0; half < 2; half++) {
          quarry.link(quarry.neighbour(room, way), room);
          room = quarry.neighbour(room, way);
          goal = ++depth == par && random.nextInt(++candidates) == 0 ? room : goal;
        }
      } else if (room != start) {
        room = quarry.next(quarry.next(room));
        depth -= 2;
      } else {
        return par == 0 || candidates > 0;
      }
    }
  }

  /** Odd, where there is room for an outer wall. */
  private int roomAmong(int lines) {
    return lines < 5 ? random.nextInt(lines) : 1 + 2 * random.nextInt(lines / 2);
  }

  private int wayToNewRoom(int room) {
    int chosen = -1;
    for (int way = 0, options = 0; way < Quarry.WAYS; way++) {
      int between = quarry.neighbour(room, way);
      if (quarry.isWall(between) && quarry.isWall(quarry.neighbour(between, way))) {
        chosen = random.nextInt(++options) == 0 ? way : chosen;
      }
    }
    return chosen;
  }

  private boolean carveSnake() {
    Snake snake = new Snake(quarry, random);
    if (!snake.growTo(par)) {
      return false;
    }
    start = snake.head();
    goal = start;
    for (int move = 0; move < par; move++) {
      goal = quarry.next(goal);
    }
    // Dead ends. A cell with one open neighbour makes no loop.
    for (int pass = 0; pass < 4; pass++) {
      quarry.forEach(
          cell -> {
            if (quarry.isWall(cell) && quarry.openNeighbours(cell) == 1 && random.nextBoolean()) {
              quarry.open(cell);
            }
          });
    }
    return true;
  }

  private Map<String, Object> toRequest() {
    quarry.budget.reserve((long) quarry.rows * quarry.cols);
    List<String> rows = new ArrayList<>();
    StringBuilder row = new StringBuilder();
    quarry.forEach(
        cell -> {
          String marks =
              cell == start
                  ? Marks.START
                  : cell == goal ? Marks.GOAL : quarry.isOpen(cell) ? Marks.FLOOR : Marks.WALL;
          if (row.append(marks.charAt(0)).length() == quarry.cols) {
            rows.add(row.toString());
            row.setLength(0);
          }
        });
    Map<String, Object> puzzle = new LinkedHashMap<>();
    puzzle.put("type", "maze");
    puzzle.put("grid", rows);
    if (goal == start) {
      puzzle.put("goal", StartMark.fieldOf(new Cell(quarry.rowOf(goal), quarry.colOf(goal))));
    }
    return puzzle;
  }
}
