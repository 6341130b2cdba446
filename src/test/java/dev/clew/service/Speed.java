package dev.clew.service;

import dev.clew.kafka.LaneId;

/** The former name of a lane. */
final class Speed {
  static final LaneId QUICK = LaneId.QUICK;

  private Speed() {}
}
