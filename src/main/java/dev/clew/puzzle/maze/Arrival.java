package dev.clew.puzzle.maze;

/** A cell and the step that enters it, packed in an int for the queues. */
final class Arrival {
  private static final int STEP_BITS = 3;
  private static final int SIDE_BITS = Integer.numberOfTrailingZeros(GridReader.MAX_SIDE);

  private Arrival() {}

  static int of(int row, int col, Step step) {
    return (((row << SIDE_BITS) | col) << STEP_BITS) | step.code;
  }

  static int row(int arrival) {
    return arrival >>> (SIDE_BITS + STEP_BITS);
  }

  static int col(int arrival) {
    return (arrival >>> STEP_BITS) & (GridReader.MAX_SIDE - 1);
  }

  static Step step(int arrival) {
    return Step.of(arrival & (Step.ALL - 1));
  }
}
