package dev.clew.puzzle.maze.grid;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.search.Search;

/** What every method is asked for: the best way over a grid, from a start to any of some goals. */
public record Trip(Grid grid, Cell start, Goals goals) {
  public Trip from(Cell other) {
    return new Trip(grid, other, goals);
  }

  /** The cost of legal moves from the start. */
  public Cost costOf(int[] moves) {
    long straight = 0;
    long diagonal = 0;
    int row = start.row();
    int col = start.col();
    boolean uniform = grid.isUniform();
    for (int move : moves) {
      Step step = Step.of(move);
      row += step.down;
      col += step.right;
      int cost = uniform ? grid.costs.leastCost() : grid.costAt(row, col);
      if (step.isDiagonal()) {
        diagonal += cost;
      } else {
        straight += cost;
      }
    }
    return new Cost(straight, diagonal);
  }

  /** Keeps a solution in the search's bounds, in case a limit stops it. */
  public void offer(int[] moves, Search search) {
    search.bounds().offer(moves, grid.metric.roundedUp(costOf(moves)));
  }

  /** Records that no solution costs less than this, in the user's units. */
  public void proveAtLeast(double cost, Search search) {
    search.bounds().proveAtLeast((long) (cost * grid.metric.straight() * (1 - 1e-12)));
  }

  /** Exactly {@code straight} + {@code diagonal} × √2. Summed apart, so no rounding piles up. */
  public record Cost(long straight, long diagonal) {
    public double value() {
      return straight + diagonal * Math.sqrt(2);
    }
  }
}
