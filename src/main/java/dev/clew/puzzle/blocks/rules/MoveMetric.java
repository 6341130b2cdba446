package dev.clew.puzzle.blocks.rules;

/** What counts as one move. */
public enum MoveMetric {
  /** One cell. */
  STEP,

  /** Any distance in a straight line. */
  SLIDE,

  /** One block's whole way, round corners too. */
  PATH
}
