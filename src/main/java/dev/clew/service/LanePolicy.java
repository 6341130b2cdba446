package dev.clew.service;

import dev.clew.kafka.LaneId;
import java.util.List;

/**
 * How one lane treats its requests. {@link #all} has the policy of every lane.
 *
 * @param effort when an attempt in this lane gives up
 * @param next where a request is forwarded after that, unless it qualifies for the short lane
 * @param urgent whether its searches may evict long ones when the memory pool is full
 * @param window how many records may be in flight
 */
record LanePolicy(LaneId id, Effort effort, LaneId next, boolean urgent, int window) {
  /** A request that allows itself no more than this is forwarded to the short lane. */
  private static final long SHORT_MILLIS = 1000;

  /** Enough to keep the workers busy while results are on their way to the broker. */
  private static final int QUICK_WINDOW = 4096;

  enum Effort {
    /**
     * After {@code CLEW_QUICK_STEPS}. Steps are not time, so a pause or a cold JVM never forwards a
     * quick request.
     */
    STEPS,
    /**
     * After {@code CLEW_MEDIUM_MS}, so that a backlog of long searches drains at a known rate. If
     * no other request is waiting, the attempt may take twice as long, but no more than a tenth of
     * its timeout.
     */
    TIME,
    /** Never: the search runs to the request's own limits. */
    FULL
  }

  static List<LanePolicy> all(int workers) {
    // A search for each worker, and one more while the last result is on its way.
    int window = 2 * workers;
    return List.of(
        new LanePolicy(LaneId.QUICK, Effort.STEPS, LaneId.MEDIUM, true, QUICK_WINDOW),
        new LanePolicy(LaneId.SHORT, Effort.FULL, LaneId.SHORT, true, window),
        new LanePolicy(LaneId.MEDIUM, Effort.TIME, LaneId.SLOW, true, window),
        new LanePolicy(LaneId.SLOW, Effort.FULL, LaneId.SLOW, false, window));
  }

  LaneId next(long allowedMillis) {
    return allowedMillis <= SHORT_MILLIS ? LaneId.SHORT : next;
  }
}
