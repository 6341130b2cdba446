package dev.clew.puzzle.maze.astar;

import dev.clew.puzzle.maze.grid.Grid;
import dev.clew.puzzle.maze.grid.Step;

/** A cell and the step that enters it, packed in an int for the queues. */
public final class Arrival {
  private static final int STEP_BITS = 3;
  private static final int SIDE_BITS = Integer.numberOfTrailingZeros(Grid.MAX_SIDE);

  private Arrival() {}

  public static int of(int row, int col, Step step) {
    return (((row << SIDE_BITS) | col) << STEP_BITS) | step.code;
  }

  public static int row(int arrival) {
    return arrival >>> (SIDE_BITS + STEP_BITS);
  }

  public static int col(int arrival) {
    return (arrival >>> STEP_BITS) & (Grid.MAX_SIDE - 1);
  }

  /** The step's code. */
  public static int code(int arrival) {
    return arrival & (Step.ALL - 1);
  }
}
