package dev.clew.solve.result;

import dev.clew.search.budget.Limit;

/** How a request was answered. */
public enum Status {
  SOLVED,
  UNSOLVABLE,
  OVER_MAX_MOVES,
  TIMEOUT,
  MEMORY_LIMIT,
  UNFINISHED,
  CANCELLED,
  INVALID,
  FAILED;

  /** A request that ran out of steps or was evicted is tried again, so nobody sees its status. */
  public static Status after(Limit limit) {
    return switch (limit) {
      case TIME, STEPS -> TIMEOUT;
      case MEMORY, EVICTED -> MEMORY_LIMIT;
      case CANCELLED -> CANCELLED;
    };
  }

  public boolean isError() {
    return this == INVALID || this == FAILED;
  }
}
