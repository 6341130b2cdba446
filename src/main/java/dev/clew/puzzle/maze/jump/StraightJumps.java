package dev.clew.puzzle.maze.jump;

import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Search;

/** Jump point search with no diagonal steps: vertical steps sweep, and the runs go along rows. */
public final class StraightJumps extends JumpSearch {
  public StraightJumps(Trip trip, Search search) {
    super(trip, search);
  }

  @Override
  void leaveStart(int row, int col, long cost) {
    run(row, col, cost, Step.L);
    run(row, col, cost, Step.R);
    sweep(row, col, cost, Step.U, Step.L, Step.R);
    sweep(row, col, cost, Step.D, Step.L, Step.R);
  }

  @Override
  void turn(int row, int col, long cost, Step heading, Step turn) {
    sweep(row, col, cost, turn, Step.L, Step.R);
  }

  @Override
  void run(int row, int col, long cost, Step step) {
    runAlong(rows, rows.cell(row, col), row, col, cost, step);
  }

  @Override
  int movesInJump(int down, int right) {
    return Math.abs(down) + Math.abs(right);
  }

  @Override
  int writeJump(int down, int right, int[] moves, int end) {
    int bend = write(Step.toward(0, right), Math.abs(right), moves, end);
    return write(down < 0 ? Step.U : Step.D, Math.abs(down), moves, bend);
  }
}
