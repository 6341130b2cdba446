package dev.clew.service.offsets;

import java.util.LinkedHashSet;
import java.util.Set;

/**
 * One period of owning a partition, from its assignment to its revocation. A partition that comes
 * back gets a new lease, so that work from the old one can never be committed. All but the revoked
 * flag is guarded by the {@link OffsetWindow}.
 *
 * <pre>
 * offset   10 11 12 13 14 15 16 17
 * state     +  +  +  ?  +  ?  +  .     + answered, ? in flight, . not yet polled
 *              |     |           |
 *      committed     safeOffset  position
 * </pre>
 */
final class PartitionLease {
  private static final long NONE = -1;

  private final int generation;
  private final Set<Long> unansweredBatches = new LinkedHashSet<>();
  private long position = NONE;
  private long committed = NONE;
  private volatile boolean revoked;

  PartitionLease(int generation) {
    this.generation = generation;
  }

  /** Whether records polled in this generation of the group were polled under this lease. */
  boolean covers(int pollGeneration) {
    return pollGeneration >= generation;
  }

  void startAt(long offset) {
    position = offset;
  }

  void take(long firstOffset, long lastOffset) {
    unansweredBatches.add(firstOffset);
    position = lastOffset + 1;
  }

  void answer(long firstOffset) {
    unansweredBatches.remove(firstOffset);
  }

  /** The broker has a result for every record before this offset. */
  long safeOffset() {
    return unansweredBatches.isEmpty() ? position : unansweredBatches.iterator().next();
  }

  /** How many records would be run again if the process died just after a commit. */
  long replayDistance() {
    return position - safeOffset();
  }

  boolean needsCommit() {
    return safeOffset() != committed;
  }

  void committed(long offset) {
    committed = offset;
  }

  void revoke() {
    revoked = true;
  }

  boolean isRevoked() {
    return revoked;
  }
}
