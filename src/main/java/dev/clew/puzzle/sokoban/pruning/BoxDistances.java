package dev.clew.puzzle.sokoban.pruning;

import dev.clew.puzzle.sokoban.board.Heading;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.PushBoard;
import dev.clew.puzzle.sokoban.board.Warehouse;
import dev.clew.search.budget.Budget;
import dev.clew.search.matching.Matching;

/** How far a box alone is from each target, and from each cell where a box starts. */
public final class BoxDistances {
  private final int[][] toTargets;
  private final int[][] toStart;
  private final int firstBound;

  public BoxDistances(Position start, Budget budget) {
    Warehouse warehouse = start.warehouse();
    toTargets = measure(warehouse, warehouse.targets(), Heading.PUSH, budget);
    toStart = measure(warehouse, start.boxes(), Heading.PULL, budget);
    firstBound = new MatchingBound(new PushBoard(start), toTargets, budget).total();
  }

  private static int[][] measure(
      Warehouse warehouse, int[] destinations, Heading heading, Budget budget) {
    int[][] distances = new int[warehouse.grid().size()][];
    for (int cell = 0; cell < distances.length; cell++) {
      distances[cell] = budget.newInts(warehouse.isDeadSquare(cell) ? 0 : destinations.length);
    }
    for (int column = 0; column < destinations.length; column++) {
      short[] away = warehouse.distancesFrom(new int[] {destinations[column]}, heading.reverse());
      for (int cell = 0; cell < distances.length; cell++) {
        if (!warehouse.isDeadSquare(cell)) {
          distances[cell][column] = away[cell] == Warehouse.FAR ? Matching.IMPOSSIBLE : away[cell];
        }
      }
      budget.spend(distances.length);
    }
    return distances;
  }

  /** By live square, the pushes to each target, or the pulls to each box's first cell. */
  public int[][] by(Heading heading) {
    return heading == Heading.PUSH ? toTargets : toStart;
  }

  /** The matching bound between the start and the goal, which is the same from either end. */
  public int firstBound() {
    return firstBound;
  }
}
