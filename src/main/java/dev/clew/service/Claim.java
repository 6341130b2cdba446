package dev.clew.service;

import java.util.LinkedHashSet;
import java.util.Set;

/**
 * One spell of owning a partition. A partition that is revoked and comes back gets a new claim, so
 * that nothing from the old one can count. All but the flag is guarded by the {@link Window}.
 */
final class Claim {
  private static final long NONE = -1;

  private final int generation;
  private final Set<Long> unansweredBatches = new LinkedHashSet<>();
  private long taken = NONE;
  private long committed = NONE;
  private volatile boolean cancelled;

  Claim(int generation) {
    this.generation = generation;
  }

  /** Whether records polled in this generation of the group were polled under this claim. */
  boolean covers(int pollGeneration) {
    return pollGeneration >= generation;
  }

  void take(long firstOffset, long lastOffset) {
    unansweredBatches.add(firstOffset);
    taken = lastOffset + 1;
  }

  void answer(long firstOffset) {
    unansweredBatches.remove(firstOffset);
  }

  /** The broker has a result for every record before this offset. */
  long safeOffset() {
    return unansweredBatches.isEmpty() ? taken : unansweredBatches.iterator().next();
  }

  /** How many records would be run again if the process died just after a commit. */
  long distance() {
    return taken - safeOffset();
  }

  boolean needsCommit() {
    return safeOffset() != committed;
  }

  void committed(long offset) {
    committed = offset;
  }

  void cancel() {
    cancelled = true;
  }

  boolean isCancelled() {
    return cancelled;
  }
}
