package dev.clew.service;

import dev.clew.kafka.LaneId;
import java.util.List;

/**
 * How one lane treats its requests. {@link #all} is the whole schedule.
 *
 * @param effort when an attempt in this lane gives up
 * @param next where a request goes after that, unless it allows itself only a short time
 * @param urgent whether its searches take memory from long ones when there is none free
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
     * After {@code CLEW_MEDIUM_MS}, so that the lane gets through a crowd of long searches at a
     * known rate. While no request waits, it may take twice that, within a tenth of its timeout.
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
