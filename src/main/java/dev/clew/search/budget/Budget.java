package dev.clew.search.budget;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Meters one request's time, work and memory, from reading its puzzle to its last search. Code
 * reports what it uses here, and at a limit that call throws {@link LimitReached}.
 */
public final class Budget implements AutoCloseable {
  /** Some tens of microseconds of work: reading the clock this seldom costs nothing. */
  private static final int STEPS_BETWEEN_CHECKS = 2048;

  private static final int BYTES_PER_STEP = 512;
  private static final int POLL_MILLIS = 5;

  private final Allowance allowance;
  private final MemoryPool.Lease memory;
  private final long began = System.nanoTime();
  private long stepLimit;
  private long steps;
  private long nextCheck = STEPS_BETWEEN_CHECKS;
  private long reserved;
  private long nanosWaited;
  private boolean outOfSteps;
  private boolean evicted;

  public Budget(Allowance allowance, MemoryPool.Lease memory) {
    this.allowance = allowance;
    this.memory = memory;
    this.stepLimit = allowance.steps();
  }

  /** A budget that shares its memory with no other. */
  public static Budget of(Allowance allowance, long bytes) {
    return new Budget(allowance, new MemoryPool(bytes, bytes).lease());
  }

  public static Budget of(long millis, long bytes) {
    return of(Allowance.ofMillis(millis), bytes);
  }

  /** Counts work. A step stands for about ten nanoseconds. */
  public void spend(long work) {
    steps += work;
    if (steps >= nextCheck) {
      check();
    }
  }

  /** Looks at every limit now. */
  public void check() {
    nextCheck = steps + STEPS_BETWEEN_CHECKS;
    checkAllButSteps();
    if (steps >= stepLimit) {
      outOfSteps = steps >= allowance.steps();
      throw new LimitReached(Limit.STEPS);
    }
  }

  /** A wait uses this, or the step at which work is stopped would depend on the machine's load. */
  private void checkAllButSteps() {
    if (allowance.cancelled().getAsBoolean()) {
      throw new LimitReached(Limit.CANCELLED);
    }
    if (memory.isEvicted()) {
      evicted = true;
      throw new LimitReached(Limit.EVICTED);
    }
    if (nanosLeft() <= 0) {
      throw new LimitReached(Limit.TIME);
    }
  }

  /** Claims memory before it is allocated. It may wait for other searches to give some back. */
  public void reserve(long bytes) {
    if (bytes > bytesLeft()) {
      throw new LimitReached(Limit.MEMORY);
    }
    if (!memory.tryToHold(reserved + bytes, 0)) {
      waitUntil(() -> memory.tryToHold(reserved + bytes, POLL_MILLIS));
    }
    reserved += bytes;
    spend(bytes / BYTES_PER_STEP);
  }

  public void release(long bytes) {
    reserved -= bytes;
  }

  public int[] newInts(int length) {
    reserve((long) length * Integer.BYTES);
    return new int[length];
  }

  public long[] newLongs(int length) {
    reserve((long) length * Long.BYTES);
    return new long[length];
  }

  /** Runs work whose memory is garbage once it ends, and takes that memory back. */
  public <T> T scoped(Supplier<T> work) {
    long before = reserved;
    try {
      return work.get();
    } finally {
      reserved = before;
    }
  }

  /**
   * Tries some work for a number of steps, and takes its memory back afterwards. Empty where it
   * needed more steps or more memory, so that the caller can go on another way.
   */
  public <T> Optional<T> tryFor(long maxSteps, Supplier<T> work) {
    long outerLimit = stepLimit;
    stepLimit = steps + Math.min(maxSteps, outerLimit - steps);
    try {
      return Optional.of(scoped(work));
    } catch (LimitReached stop) {
      if (stop.limit() != Limit.STEPS && stop.limit() != Limit.MEMORY) {
        throw stop;
      }
    } finally {
      stepLimit = outerLimit;
    }
    // The steps that ran out may have been those of an outer try, or of the whole budget.
    check();
    return Optional.empty();
  }

  /** As {@link #tryFor}, but work that ends in time keeps its memory. */
  public <T> Optional<T> tryToKeep(long maxSteps, Supplier<T> work) {
    Optional<Map.Entry<T, Long>> done = tryFor(maxSteps, () -> Map.entry(work.get(), reserved));
    done.ifPresent(entry -> reserved = entry.getValue());
    return done.map(Map.Entry::getKey);
  }

  /**
   * Waits for a job that is not this request's own work, such as building a table. The search's
   * clock stops meanwhile. The job runs on a thread of its own, so it goes on after a cancel or the
   * expiry has ended the wait.
   */
  public <T> T await(Supplier<T> job) {
    if (!allowance.mayWait()) {
      // Stop as if out of steps, so that the request is tried again where it may wait.
      steps = allowance.steps();
      check();
    }
    CompletableFuture<T> result = CompletableFuture.supplyAsync(job, Budget::startThread);
    waitUntil(
        () -> {
          result
              .handle((value, fault) -> true)
              .completeOnTimeout(false, POLL_MILLIS, MILLISECONDS)
              .join();
          return result.isDone();
        });
    return result.join();
  }

  private static void startThread(Runnable job) {
    Thread thread = new Thread(job, "clew-table");
    thread.setDaemon(true);
    thread.start();
  }

  private void waitUntil(BooleanSupplier ready) {
    boolean done = false;
    while (!done) {
      checkAllButSteps();
      long from = System.nanoTime();
      done = ready.getAsBoolean();
      nanosWaited += System.nanoTime() - from;
      if (Thread.currentThread().isInterrupted()) {
        throw new LimitReached(Limit.CANCELLED);
      }
    }
  }

  public long nanosLeft() {
    long elapsed = System.nanoTime() - began;
    return Math.min(allowance.searchNanos() + nanosWaited, allowance.expiryNanos()) - elapsed;
  }

  /** The time so far, without the waits. */
  public long nanosUsed() {
    return System.nanoTime() - began - nanosWaited;
  }

  /**
   * What may still be reserved. It depends on this budget alone, and not on what else is running.
   */
  public long bytesLeft() {
    return memory.limit() - reserved;
  }

  public long stepsUsed() {
    return steps;
  }

  /** Whether the allowance's steps have stopped some work. */
  public boolean ranOutOfSteps() {
    return outOfSteps;
  }

  /** Whether an eviction has stopped some work. */
  public boolean wasEvicted() {
    return evicted;
  }

  /** Gives the memory back to its pool. */
  @Override
  public void close() {
    memory.release();
  }
}
