package dev.clew.kafka;

import java.util.Locale;

/**
 * The service's lanes, from the cheapest requests to the costliest. Each has its own topic and
 * consumer group, so that a request never waits behind those of a costlier lane.
 */
public enum LaneId {
  /** Where clients send, and where every request gets its first attempt. */
  QUICK,
  /** Requests that allow themselves a second or less. */
  SHORT,
  /** A second attempt for the others. */
  MEDIUM,
  /** Long searches. */
  SLOW;

  /** The name in metrics and logs. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Added to the names of the request topic and the group. */
  String suffix() {
    return this == QUICK ? "" : "-" + label();
  }
}
