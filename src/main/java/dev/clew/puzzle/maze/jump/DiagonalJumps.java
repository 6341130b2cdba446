package dev.clew.puzzle.maze.jump;

import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Search;

/** Jump point search with diagonal steps: they sweep, and the runs go along rows and columns. */
public final class DiagonalJumps extends JumpSearch {
  private final BitLines columns;

  public DiagonalJumps(Trip trip, Search search) {
    super(trip, search);
    columns = BitLines.columnsOf(trip.grid().cells, search);
  }

  @Override
  void leaveStart(int row, int col, long cost) {
    for (Step step : Step.values()) {
      if (step.isDiagonal()) {
        sweep(row, col, cost, step, Step.toward(step.down, 0), Step.toward(0, step.right));
      } else {
        run(row, col, cost, step);
      }
    }
  }

  @Override
  void turn(int row, int col, long cost, Step heading, Step turn) {
    run(row, col, cost, turn);
    Step aslant = Step.toward(heading.down + turn.down, heading.right + turn.right);
    sweep(row, col, cost, aslant, heading, turn);
  }

  @Override
  void run(int row, int col, long cost, Step step) {
    boolean horizontal = step.down == 0;
    int cell = horizontal ? rows.cell(row, col) : columns.cell(col, row);
    runAlong(horizontal ? rows : columns, cell, row, col, cost, step);
  }

  @Override
  int movesInJump(int down, int right) {
    return Math.max(Math.abs(down), Math.abs(right));
  }

  @Override
  int writeJump(int down, int right, int[] moves, int end) {
    int high = Math.abs(down);
    int wide = Math.abs(right);
    Step straight = high > wide ? Step.toward(down, 0) : Step.toward(0, right);
    int bend = write(straight, Math.abs(high - wide), moves, end);
    return write(Step.toward(down, right), Math.min(high, wide), moves, bend);
  }
}
