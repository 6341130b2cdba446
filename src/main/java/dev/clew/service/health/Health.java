package dev.clew.service.health;

import java.util.Optional;

/** What the probes report. Each method gives a reason, or nothing if all is well. */
public interface Health {
  Optional<String> whyNotReady();

  /** A reason here means that only a restart will help. */
  Optional<String> whyNotLive();
}
