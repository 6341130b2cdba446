package dev.clew.puzzle.maze;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.search.Outcome;
import dev.clew.search.Search;

/**
 * The cheapest way over cells of different costs: A* that settles each cell once, with a bucket
 * queue. It keeps one byte a cell, the step by which the cell was entered; costs live only in the
 * queue.
 */
final class TerrainSearch {
  /** With the dearest step, a larger factor could raise a key by more than a long can hold. */
  private static final int GREATEST_ESTIMATE_FACTOR = 40_000;

  private static final int STEPS_PER_ENTRY = 3;

  private final Maze maze;
  private final Grid grid;
  private final Search search;
  private final Lines lines;
  private final Metric metric;
  private final int stepCount;
  private final int estimateFactor;
  private final OpenList open;

  /** By cell number: zero until the cell is settled, then one more than its step's code. */
  private final byte[] enteredBy;

  TerrainSearch(Maze maze, Search search) {
    this.maze = maze;
    this.grid = maze.grid;
    this.search = search;
    lines = Lines.rowsOf(grid.blocks, search);
    metric = maze.finestMetric();
    stepCount = maze.diagonal ? Step.ALL : Step.STRAIGHT;
    estimateFactor = Math.min(grid.legend.leastCost(), GREATEST_ESTIMATE_FACTOR);
    long greatestRise = (grid.legend.greatestCost() + estimateFactor) * Metric.FINEST.diagonal();
    open = new OpenList(greatestRise, search);
    search.reserve(lines.size());
    enteredBy = new byte[lines.size()];
  }

  Outcome solve() {
    open.add(0, Arrival.of(maze.start.row(), maze.start.col(), Step.U));
    try {
      while (open.advance()) {
        long key = open.leastKey();
        int arrival = (int) open.removeLeast();
        search.spend(STEPS_PER_ENTRY);
        if (settle(key, arrival)) {
          return Outcome.shortest(trace());
        }
      }
      return Outcome.exhausted();
    } finally {
      maze.proveRise(open.floor(), estimateFactor, search);
    }
  }

  /** True at the goal. */
  private boolean settle(long key, int arrival) {
    int row = Arrival.row(arrival);
    int col = Arrival.col(arrival);
    int cell = lines.cell(row, col);
    if (enteredBy[cell] != 0) {
      return false;
    }
    enteredBy[cell] = (byte) (Arrival.step(arrival).code + 1);
    if (row == maze.goal.row() && col == maze.goal.col()) {
      return true;
    }
    search.countExpansions(1, 0);
    long cost = key - estimate(row, col);
    for (int code = 0; code < stepCount; code++) {
      Step step = Step.of(code);
      if (enteredBy[cell + lines.offset(step)] == 0 && lines.allows(cell, step)) {
        int toRow = row + step.down;
        int toCol = col + step.right;
        long stepCost = grid.costAt(toRow, toCol) * metric.lengthOf(step);
        open.add(cost + stepCost + estimate(toRow, toCol), Arrival.of(toRow, toCol, step));
      }
    }
    return false;
  }

  private long estimate(int row, int col) {
    return estimateFactor * metric.across(maze.goal.row() - row, maze.goal.col() - col);
  }

  private int[] trace() {
    int start = numberOf(maze.start);
    int length = 0;
    for (int cell = numberOf(maze.goal); cell != start; cell = before(cell)) {
      length++;
    }
    int[] moves = search.newMoves(length);
    for (int cell = numberOf(maze.goal); cell != start; cell = before(cell)) {
      moves[--length] = enteredBy[cell] - 1;
    }
    return moves;
  }

  private int before(int cell) {
    search.spend(1);
    return cell - lines.offset(Step.of(enteredBy[cell] - 1));
  }

  private int numberOf(Cell cell) {
    return lines.cell(cell.row(), cell.col());
  }
}
