package dev.clew.puzzle.sokoban;

import dev.clew.puzzle.PaddedGrid;
import dev.clew.puzzle.Scene;
import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.Warehouse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A level and some steps, as something to draw. The player is body 0, and the boxes follow. */
final class SokobanScene {
  private static final int[] DOWN = {0, -1, 0, 1};
  private static final int[] RIGHT = {-1, 0, 1, 0};

  private SokobanScene() {}

  static Scene of(Position start, int[] steps) {
    Warehouse warehouse = start.warehouse();
    PaddedGrid grid = warehouse.grid();
    boolean[] drawn = floorToDraw(start);
    List<Scene.Body> bodies = new ArrayList<>();
    bodies.add(body(Scene.BodyType.PLAYER, "@", start.player(), grid));
    bodies.addAll(boxesAt(start.boxes(), grid));
    return new Scene.Sliding(
        grid.rows(),
        grid.cols(),
        (row, col) -> drawn[grid.cell(row, col)] ? 1 : 0,
        bodies,
        boxesAt(warehouse.targets(), grid),
        shiftsOf(start, steps));
  }

  /** Spaces outside the outer wall are floor by the rules, but not to the eye. */
  private static boolean[] floorToDraw(Position start) {
    Warehouse warehouse = start.warehouse();
    boolean[] drawn = warehouse.floorJoinedTo(start.player(), new boolean[warehouse.grid().size()]);
    for (int box = 0; box < start.boxes().length; box++) {
      drawn[start.boxes()[box]] = true;
      drawn[warehouse.targets()[box]] = true;
    }
    return drawn;
  }

  private static List<List<Scene.Shift>> shiftsOf(Position start, int[] steps) {
    int[] bodyAt = new int[start.warehouse().grid().size()];
    for (int box = 0; box < start.boxes().length; box++) {
      bodyAt[start.boxes()[box]] = box + 1;
    }
    List<List<Scene.Shift>> shifts = new ArrayList<>();
    int player = start.player();
    for (int step : steps) {
      int direction = Lurd.directionOf(step);
      int offset = start.warehouse().offset(direction);
      player += offset;
      if (Lurd.pushes(step)) {
        bodyAt[player + offset] = bodyAt[player];
        shifts.add(List.of(shift(0, direction), shift(bodyAt[player], direction)));
      } else {
        shifts.add(List.of(shift(0, direction)));
      }
    }
    return shifts;
  }

  private static Scene.Shift shift(int body, int direction) {
    return new Scene.Shift(body, DOWN[direction], RIGHT[direction]);
  }

  private static List<Scene.Body> boxesAt(int[] cells, PaddedGrid grid) {
    return Arrays.stream(cells)
        .mapToObj(cell -> body(Scene.BodyType.BOX, "$", cell, grid))
        .toList();
  }

  private static Scene.Body body(Scene.BodyType type, String label, int cell, PaddedGrid grid) {
    return new Scene.Body(type, label, List.of(new Scene.Cell(grid.rowOf(cell), grid.colOf(cell))));
  }
}
