package dev.clew.client.load;

import org.HdrHistogram.Histogram;

/**
 * The latencies of some requests, in nanoseconds, whole and in three parts.
 *
 * @param waiting from the request's timestamp until its result was made, less the solving
 * @param rest outside the service: the client's own delays, and the result's way back
 */
record Timings(Histogram total, Histogram waiting, Histogram solving, Histogram rest) {
  private static final int SIGNIFICANT_DIGITS = 3;

  Timings() {
    this(histogram(), histogram(), histogram(), histogram());
  }

  /**
   * The service measures waiting from a timestamp in whole milliseconds, on another clock. So it is
   * cut to fit the total, and the parts always add up.
   */
  void record(long totalNanos, long waitingNanos, long solvingNanos) {
    long solved = Math.min(solvingNanos, totalNanos);
    long waited = Math.max(0, Math.min(waitingNanos, totalNanos - solved));
    total.recordValue(totalNanos);
    waiting.recordValue(waited);
    solving.recordValue(solved);
    rest.recordValue(totalNanos - solved - waited);
  }

  private static Histogram histogram() {
    return new Histogram(SIGNIFICANT_DIGITS);
  }
}
