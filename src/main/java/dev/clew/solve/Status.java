package dev.clew.solve;

/** How a request was answered. */
public enum Status {
  SOLVED,
  UNSOLVABLE,
  OVER_MAX_MOVES,
  TIMEOUT,
  MEMORY_LIMIT,
  INVALID,
  FAILED;

  public boolean isError() {
    return this == INVALID || this == FAILED;
  }
}
