package dev.clew.solve;

import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Kind;
import dev.clew.puzzle.Kinds;
import dev.clew.search.Budget;
import dev.clew.tables.Tables;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Answers requests, from any number of threads. It never throws: a fault becomes a result. */
public final class Solver {
  private final Limits limits;
  private final Tables tables;

  public Solver(Limits limits, Tables tables) {
    this.limits = limits;
    this.tables = tables;
  }

  public Result solve(Submission submission) {
    return attempt(submission, Budget.ANY_STEPS, () -> false).orElseThrow();
  }

  /**
   * Empty when cancelled. With fewer steps than {@link Budget#ANY_STEPS} it is a first attempt, and
   * also empty when it needs more steps, more memory, or a table that is not loaded.
   */
  public Optional<Result> attempt(Submission submission, long maxSteps, BooleanSupplier cancelled) {
    if (submission instanceof Submission.Rejected rejected) {
      return Optional.of(Result.invalid(rejected.id(), rejected.meta(), rejected.mistake()));
    }
    Request request = (Request) submission;
    long began = System.nanoTime();
    try {
      long nanos = nanosAllowed(request);
      if (nanos <= 0) {
        return Optional.of(unsearched(request, "expiresAt had passed before the search began", 0));
      }
      long bytes = maxSteps == Budget.ANY_STEPS ? limits.searchBytes() : limits.attemptBytes();
      Budget budget = new Budget(began + nanos, bytes, maxSteps, cancelled);
      return new Job(request, budget, tables, began).run();
    } catch (Job.Unread stop) {
      String reason = "time ran out while the puzzle was being read";
      return cancelled.getAsBoolean()
          ? Optional.empty()
          : Optional.of(unsearched(request, reason, System.nanoTime() - began));
    } catch (InvalidInput mistake) {
      return Optional.of(Result.invalid(request.id(), request.meta(), mistake));
    } catch (RuntimeException | VirtualMachineError | AssertionError fault) {
      String message = "the solver failed on this request, through no fault of the sender";
      return Optional.of(Result.failed(request.id(), request.meta(), message, fault));
    }
  }

  /** Loads or builds the small tables that everyday requests need. */
  public void prepare() {
    for (Kind kind : Kinds.ALL) {
      kind.everydayTables().forEach(tables::get);
    }
  }

  /**
   * Loads or builds the large tables that the heap has room for. It can take a quarter of a minute,
   * and requests may be answered meanwhile.
   */
  public void prepareLargeTables() {
    for (Kind kind : Kinds.ALL) {
      kind.largeTables().forEach(tables::getIfRoomToSpare);
    }
  }

  /** The kind that a request is for, or "unknown": one of a few fixed words, fit for a label. */
  public static String kindOf(Submission submission) {
    try {
      return submission instanceof Request request ? Kinds.of(request.puzzle()).name() : "unknown";
    } catch (InvalidInput mistake) {
      return "unknown";
    }
  }

  private long nanosAllowed(Request request) {
    int millis = request.timeoutMs() == null ? limits.defaultTimeoutMs() : request.timeoutMs();
    if (millis > limits.maxTimeoutMs()) {
      throw new InvalidInput(
          "timeoutMs", "must be at most " + limits.maxTimeoutMs() + ", not " + millis);
    }
    if (request.expiresAt() != null) {
      Duration left = Duration.between(Instant.now(), request.expiresAt());
      if (left.compareTo(Duration.ofMillis(millis)) < 0) {
        return left.isNegative() ? 0 : left.toNanos();
      }
    }
    return millis * 1_000_000L;
  }

  private static Result unsearched(Request request, String reason, long nanos) {
    Result.Stats stats = new Result.Stats("none", 0, nanos);
    return new Result(
        request.id(), Status.TIMEOUT, null, 0.0, null, reason, null, stats, request.meta());
  }
}
