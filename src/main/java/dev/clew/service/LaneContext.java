package dev.clew.service;

import dev.clew.service.cancel.Cancellations;

/** What the requests in one lane share while they are searched. */
record LaneContext(
    LanePolicy policy, Settings settings, Workers workers, Cancellations cancellations) {}
