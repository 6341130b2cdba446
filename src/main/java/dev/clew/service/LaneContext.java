package dev.clew.service;

import dev.clew.service.cancel.Cancellations;

/** What all attempts in one lane share. */
record LaneContext(
    LanePolicy policy, Settings settings, Workers workers, Cancellations cancellations) {}
