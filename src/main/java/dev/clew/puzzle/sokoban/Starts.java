package dev.clew.puzzle.sokoban;

import dev.clew.puzzle.sokoban.board.Placement;
import dev.clew.puzzle.sokoban.board.PushBoard;
import dev.clew.puzzle.sokoban.board.Warehouse;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Other starts for a level, each made by a series of choices. No box is put on a dead square. */
final class Starts {
  private Starts() {}

  static Placement anew(Warehouse warehouse, IntUnaryOperator choose) {
    int[] live = cells(warehouse, cell -> !warehouse.isDeadSquare(cell));
    int[] boxes = subsetOf(live, warehouse.targets().length, choose);
    int[] free = cells(warehouse, cell -> Arrays.binarySearch(boxes, cell) < 0);
    return new Placement(warehouse, free[choose.applyAsInt(free.length)], boxes);
  }

  /** Moves one box or the player, which may also stay where it is. */
  static Placement withOneMoved(Placement start, IntUnaryOperator choose) {
    Warehouse warehouse = start.warehouse();
    PushBoard board = new PushBoard(start);
    int piece = choose.applyAsInt(start.boxes().length + 1);
    if (piece == start.boxes().length) {
      int[] free = cells(warehouse, board::isFree);
      return board.placement(free[choose.applyAsInt(free.length)]);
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
    return board.placement(start.player());
  }

  private static int[] cells(Warehouse warehouse, IntPredicate wanted) {
    return IntStream.range(0, warehouse.grid().size())
        .filter(warehouse::isFloor)
        .filter(wanted)
        .toArray();
  }

  /**
   * An ascending subset, each as likely as any other. Where the subsets can be numbered, it takes
   * one choice, so that trying every series of choices meets each subset once and not in every
   * order.
   */
  private static int[] subsetOf(int[] cells, int size, IntUnaryOperator choose) {
    long subsets = 1;
    for (int taken = 1; taken <= size && subsets <= Integer.MAX_VALUE; taken++) {
      subsets = subsets * (cells.length - size + taken) / taken;
    }
    boolean numbered = subsets <= Integer.MAX_VALUE;
    long rank = numbered ? choose.applyAsInt((int) subsets) : 0;
    int[] subset = new int[size];
    for (int place = 0, taken = 0; taken < size; place++) {
      int wanted = size - taken;
      int left = cells.length - place;
      // Of the subsets still possible, those that hold this cell come first.
      long holding = subsets * wanted / left;
      if (numbered ? rank < holding : choose.applyAsInt(left) < wanted) {
        subset[taken++] = cells[place];
        subsets = holding;
      } else {
        rank -= holding;
        subsets -= holding;
      }
    }
    return subset;
  }
}
