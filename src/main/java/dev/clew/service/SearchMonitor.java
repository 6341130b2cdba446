package dev.clew.service;

import dev.clew.kafka.LaneId;
import dev.clew.puzzle.UserText;
import dev.clew.search.budget.Allowance;
import dev.clew.service.intake.PendingRequest;
import dev.clew.solve.Attempt;
import dev.clew.solve.Request;
import dev.clew.solve.Solver;
import dev.clew.solve.Submission;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Accompanies one attempt. The search asks it every few tens of microseconds whether to stop. At
 * those calls it also notes progress for the liveness probe, logs a search that passes a second,
 * and has a long search yield its core to quick requests.
 */
final class SearchMonitor implements BooleanSupplier {
  private static final Logger LOG = Logger.getLogger(SearchMonitor.class);
  private static final long LOG_AFTER_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final long NANOS_BETWEEN_YIELDS = 200_000;

  /** A timed attempt is extended to at most one part in this many of its timeout. */
  private static final int TIMEOUT_PARTS = 10;

  enum Stop {
    /** A cancel names the request, whose result is {@code CANCELLED}. */
    CANCELLED,
    /** Another replica will answer the request. What the search returns is dropped. */
    REVOKED,
    /** The lane's time is up. What the search returns is dropped, and the request forwarded. */
    PREEMPTED
  }

  private final LaneContext lane;
  private final PendingRequest pending;
  private final Submission request;
  private @Nullable Stop stop;
  private long cancelsSeen;
  private long calls;
  private long began;
  private long nextYield;
  private boolean logged;

  SearchMonitor(LaneContext lane, PendingRequest pending, Submission request) {
    this.lane = lane;
    this.pending = pending;
    this.request = request;
  }

  /**
   * What the lane allows this request. The quick lane adds a step of work for each of the request's
   * bytes: that costs about what reading it did, and lets a large maze finish there.
   */
  Attempt attempt() {
    return switch (lane.policy().effort()) {
      case STEPS ->
          Attempt.limitedTo(
              (long) lane.settings().quickSteps() + pending.record().value().length, this);
      case TIME -> Attempt.limitedTo(Allowance.ANY_STEPS, this);
      case FULL -> Attempt.full(lane.policy().urgent(), this);
    };
  }

  @Override
  public boolean getAsBoolean() {
    if (stop == null) {
      stop = reasonToStop();
    }
    return stop != null;
  }

  /** Null if the search was never told to stop. */
  @Nullable Stop stop() {
    return stop;
  }

  /** Logs the end of a search whose first second was logged. */
  void ended(String outcome) {
    if (logged) {
      long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
      LOG.infof("Search ended after %s ms, %s: %s", millis, outcome, describe());
    }
  }

  /** The lane for a request that this attempt was not enough for. */
  LaneId nextLane() {
    long allowed = timeoutMillis();
    if (request instanceof Request read && read.expiresAt() != null) {
      Duration left = Duration.between(Instant.now(), read.expiresAt());
      allowed = Math.min(allowed, TimeUnit.MILLISECONDS.convert(left));
    }
    return lane.policy().next(allowed);
  }

  private @Nullable Stop reasonToStop() {
    if (pending.isRevoked()) {
      return Stop.REVOKED;
    }
    long cancels = lane.cancellations().added();
    if (cancels != cancelsSeen) {
      cancelsSeen = cancels;
      if (lane.cancellations().covers(request.id(), pending.origin().timestamp())) {
        return Stop.CANCELLED;
      }
    }
    // Most requests are asked about only once, before their search, and need no clock.
    if (++calls == 1) {
      return null;
    }
    long now = System.nanoTime();
    if (calls == 2) {
      began = now;
      nextYield = now;
    }
    lane.workers().noteProgress();
    if (isOutOfTime(now - began)) {
      return Stop.PREEMPTED;
    }
    if (!logged && now - began >= LOG_AFTER_NANOS) {
      logged = true;
      LOG.infof("Search running for over a second: %s", describe());
    }
    if (lane.policy().effort() != LanePolicy.Effort.STEPS && now - nextYield >= 0) {
      yieldCore(now);
    }
    return null;
  }

  private boolean isOutOfTime(long nanos) {
    long least = lane.settings().mediumAttempt().toNanos();
    if (lane.policy().effort() != LanePolicy.Effort.TIME || nanos < least) {
      return false;
    }
    long share = TimeUnit.MILLISECONDS.toNanos(timeoutMillis()) / TIMEOUT_PARTS;
    return nanos >= Math.min(2 * least, share) || lane.workers().hasBacklog();
  }

  /**
   * A quick request passes through four threads, and each could otherwise wait out a search's whole
   * time slice. Java's thread priorities do nothing on Linux.
   */
  @SuppressWarnings("ThreadPriorityCheck") // Only latency rests on the scheduler, not correctness.
  private void yieldCore(long before) {
    Thread.yield();
    long after = System.nanoTime();
    // The search has a deadline too, so it keeps the core for at least as long as it lent it.
    nextYield = after + Math.max(NANOS_BETWEEN_YIELDS, after - before);
  }

  private long timeoutMillis() {
    Integer given = request instanceof Request read ? read.timeoutMs() : null;
    return given == null ? lane.settings().limits().defaultTimeoutMs() : given;
  }

  private String describe() {
    return "id=%s source=%s kind=%s timeoutMs=%s lane=%s"
        .formatted(
            UserText.quote(request.id()),
            pending.origin().position(),
            Solver.kindOf(request),
            timeoutMillis(),
            lane.policy().id().label());
  }
}
