package dev.clew.puzzle.sokoban;

import dev.clew.puzzle.Subsets;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.PushBoard;
import dev.clew.puzzle.sokoban.board.Warehouse;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Other starts for a level, each made by a series of choices. No box is put on a dead square. */
final class SokobanStarts {
  private SokobanStarts() {}

  static Position anew(Warehouse warehouse, IntUnaryOperator choose) {
    int[] live = cells(warehouse, cell -> !warehouse.isDeadSquare(cell));
    int[] boxes = Subsets.pick(live, warehouse.targets().length, choose);
    int[] free = cells(warehouse, cell -> Arrays.binarySearch(boxes, cell) < 0);
    return new Position(warehouse, free[choose.applyAsInt(free.length)], boxes);
  }

  /** Moves one box or the player, which may also stay where it is. */
  static Position withOneMoved(Position start, IntUnaryOperator choose) {
    Warehouse warehouse = start.warehouse();
    PushBoard board = new PushBoard(start);
    int piece = choose.applyAsInt(start.boxes().length + 1);
    if (piece == start.boxes().length) {
      int[] free = cells(warehouse, board::isFree);
      return board.position(free[choose.applyAsInt(free.length)]);
    }
    int box = start.boxes()[piece];
    int[] places =
        cells(
            warehouse,
            cell ->
                cell == box
                    || (board.isFree(cell)
                        && cell != start.player()
                        && !warehouse.isDeadSquare(cell)));
    board.moveBox(box, places[choose.applyAsInt(places.length)]);
    return board.position(start.player());
  }

  private static int[] cells(Warehouse warehouse, IntPredicate wanted) {
    return IntStream.range(0, warehouse.grid().size())
        .filter(warehouse::isFloor)
        .filter(wanted)
        .toArray();
  }
}
