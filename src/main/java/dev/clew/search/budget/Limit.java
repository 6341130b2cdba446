package dev.clew.search.budget;

/** What can stop a search before its end. */
public enum Limit {
  TIME,
  MEMORY,
  STEPS,
  CANCELLED,

  /** A search that ranks higher in the {@link MemoryPool} needs this one's memory. */
  EVICTED
}
