package dev.clew.solve;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.Kind;
import dev.clew.search.budget.Allowance;
import dev.clew.search.budget.Budget;
import dev.clew.search.budget.Limit;
import dev.clew.search.budget.LimitReached;
import dev.clew.search.budget.MemoryPool;
import dev.clew.solve.kinds.Kinds;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import dev.clew.solve.task.Task;
import dev.clew.solve.task.Work;
import dev.clew.tables.Tables;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Answers requests, from any number of threads. A fault in a search becomes a result; only an
 * {@link Error} that leaves the JVM in doubt, such as a heap that is full, is thrown.
 */
public final class Solver {
  private static final Attempt ONLY_ATTEMPT = Attempt.full(false, () -> false);

  private final Limits limits;
  private final Tables tables;
  private final MemoryPool memory;

  public Solver(Limits limits, Tables tables) {
    this.limits = limits;
    this.tables = tables;
    this.memory = new MemoryPool(limits.poolBytes(), limits.searchBytes());
  }

  public Result solve(Submission submission) {
    return attempt(submission, ONLY_ATTEMPT).orElseThrow();
  }

  /**
   * Empty where an attempt that is not the last ran out of steps, would have had to wait for a
   * table, or was evicted from the memory pool.
   */
  public Optional<Result> attempt(Submission submission, Attempt attempt) {
    if (submission instanceof Submission.Rejected rejected) {
      return Optional.of(Result.invalid(rejected.id(), rejected.meta(), rejected.mistake()));
    }
    Request request = (Request) submission;
    try {
      Answer answer = answer(request, attempt, false);
      return answer == null
          ? Optional.empty()
          : Optional.of(Result.of(request.id(), request.meta(), answer));
    } catch (InvalidInput mistake) {
      return Optional.of(Result.invalid(request.id(), request.meta(), mistake));
    } catch (RuntimeException | StackOverflowError | AssertionError fault) {
      String message = "the solver failed on this request, through no fault of the sender";
      return Optional.of(Result.failed(request.id(), request.meta(), message, fault));
    }
  }

  private @Nullable Answer answer(Request request, Attempt attempt, boolean afterEviction) {
    Allowance allowance = allowanceOf(request, attempt);
    MemoryPool.Lease lease =
        attempt.urgent() ? memory.urgentLease(allowance.longestNanos()) : memory.lease();
    try (Budget budget = new Budget(allowance, lease)) {
      Work work = new Work(request.puzzle(), budget, tables);
      Answer answer = run(request.task(), work, allowance, afterEviction);
      if (budget.ranOutOfSteps()) {
        return null;
      }
      if (!budget.wasEvicted()) {
        return answer.with(work.stats());
      }
    }
    return attempt.isLast() ? answer(request, attempt, true) : null;
  }

  private static Answer run(Task task, Work work, Allowance allowance, boolean afterEviction) {
    if (allowance.cancelled().getAsBoolean()) {
      return unsearched(Limit.CANCELLED, "it was cancelled before the search began");
    }
    if (allowance.expiryNanos() <= 0) {
      return unsearched(Limit.TIME, "expiresAt had passed before the search began");
    }
    try {
      if (afterEviction) {
        // Waiting for all that it may need keeps it from being evicted again and again.
        long all = work.budget().bytesLeft();
        work.budget().reserve(all);
        work.budget().release(all);
      }
      return task.run(work);
    } catch (LimitReached stop) {
      return unsearched(stop.limit(), "it was stopped while the puzzle was being read");
    }
  }

  private static Answer unsearched(Limit limit, String reason) {
    return Answer.of(Status.after(limit), new Part.LowerBound(0), new Part.Reason(reason));
  }

  private Allowance allowanceOf(Request request, Attempt attempt) {
    int millis = request.timeoutMs() == null ? limits.defaultTimeoutMs() : request.timeoutMs();
    if (millis > limits.maxTimeoutMs()) {
      throw new InvalidInput(
          "timeoutMs", "must be at most " + limits.maxTimeoutMs() + ", not " + millis);
    }
    long expiry = Allowance.NO_EXPIRY;
    if (request.expiresAt() != null) {
      // This conversion saturates, where Duration's own would overflow.
      long left = NANOSECONDS.convert(Duration.between(Instant.now(), request.expiresAt()));
      expiry = Math.max(0, Math.min(expiry, left));
    }
    return new Allowance(
        millis * 1_000_000L, expiry, attempt.steps(), attempt.isLast(), attempt.cancelled());
  }

  /** Loads or builds the small tables that everyday requests need. */
  public void prepare() {
    for (Kind kind : Kinds.all()) {
      kind.everydayTables().forEach(tables::get);
    }
  }

  /**
   * Loads or builds the large tables that the heap has room for. It can take a quarter of a minute,
   * and requests may be answered meanwhile.
   */
  public void prepareLargeTables() {
    for (Kind kind : Kinds.all()) {
      kind.largeTables().forEach(tables::getIfRoomToSpare);
    }
  }

  /** The kind that a request is for, or "unknown": one of a few fixed words, fit for a label. */
  public static String kindOf(Submission submission) {
    try {
      return submission instanceof Request request ? Kinds.nameOf(request.puzzle()) : "unknown";
    } catch (InvalidInput mistake) {
      return "unknown";
    }
  }
}
