package dev.clew.search;

import dev.clew.search.Outcome.Limit;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One search under way: what it has spent of its {@link Budget}, and what it has proved and found.
 *
 * <p>A method reports its work and its memory here. At a limit that call unwinds the method back to
 * {@link #run}, so no method can mistake running out for having searched everything.
 */
public final class Search {
  public static final int ANY_LENGTH = Integer.MAX_VALUE;

  /** Some tens of microseconds of work: reading the clock this seldom costs nothing. */
  private static final int STEPS_BETWEEN_CHECKS = 2048;

  private static final int BYTES_PER_STEP = 512;

  private final Budget budget;
  private final int maxMoves;
  private long stepLimit;
  private long steps;
  private long nextCheck = STEPS_BETWEEN_CHECKS;
  private long expanded;
  private long reserved;
  private long nanosOffTheClock;

  private String method = "none";
  private long lowerBound;
  private int @Nullable [] best;

  public Search(Budget budget, int maxMoves) {
    this.budget = budget;
    this.maxMoves = maxMoves;
    this.stepLimit = budget.steps();
  }

  /** Runs a method to its end or to a limit, and draws the conclusions that its bounds allow. */
  public Outcome run(Supplier<Outcome> solver) {
    Outcome outcome = runPart(Budget.ANY_STEPS, solver);
    if (outcome instanceof Outcome.Solved solved && solved.moves().length > maxMoves) {
      proveAtLeast(solved.moves().length);
      return new Outcome.OverMaxMoves();
    }
    if (outcome instanceof Outcome.OverMaxMoves) {
      proveAtLeast(maxMoves + 1L);
    }
    if (outcome instanceof Outcome.Stopped && rulesOut(lowerBound)) {
      return new Outcome.OverMaxMoves();
    }
    return outcome;
  }

  /**
   * Tries a method for a number of steps, and takes its memory back afterwards. Empty where it
   * needed more steps or more memory, so that the caller can go on with another method.
   */
  public Optional<Outcome> tryFor(long maxSteps, Supplier<Outcome> solver) {
    Outcome outcome = runPart(maxSteps, solver);
    if (!(outcome instanceof Outcome.Stopped stopped)) {
      return Optional.of(outcome);
    }
    // With a full search's memory this method might finish, with other moves than the next one's.
    if (stopped.limit() == Limit.MEMORY && budget.isFirstAttempt()) {
      throw new Stop(Limit.MEMORY);
    }
    checkLimits();
    return Optional.empty();
  }

  private Outcome runPart(long maxSteps, Supplier<Outcome> solver) {
    long outerLimit = stepLimit;
    long outerReserved = reserved;
    stepLimit = steps + Math.min(maxSteps, outerLimit - steps);
    try {
      return solver.get();
    } catch (Stop stop) {
      return new Outcome.Stopped(stop.limit);
    } finally {
      stepLimit = outerLimit;
      reserved = outerReserved;
    }
  }

  /** Counts one state whose moves were generated. */
  public void countExpansion(int children) {
    countExpansions(1, children + 1);
  }

  /** Counts states expanded together, and the steps that they took. */
  public void countExpansions(long states, long work) {
    expanded += states;
    spend(work);
  }

  /** Counts work that expands no state. A step stands for about ten nanoseconds. */
  public void spend(long work) {
    steps += work;
    if (steps >= nextCheck) {
      checkLimits();
    }
  }

  private void checkLimits() {
    nextCheck = steps + STEPS_BETWEEN_CHECKS;
    if (budget.cancelled().getAsBoolean()) {
      throw new Stop(Limit.CANCELLED);
    }
    if (nanosLeft() <= 0) {
      throw new Stop(Limit.TIME);
    }
    if (steps >= stepLimit) {
      throw new Stop(Limit.STEPS);
    }
  }

  /** Claims memory before it is allocated. */
  public void reserve(long bytes) {
    if (bytes > bytesLeft()) {
      throw new Stop(Limit.MEMORY);
    }
    reserved += bytes;
    spend(bytes / BYTES_PER_STEP);
  }

  /** Room for a solution, claimed like any other memory. */
  public int[] newMoves(int length) {
    reserve((long) length * Integer.BYTES);
    return new int[length];
  }

  public void release(long bytes) {
    reserved -= bytes;
  }

  /**
   * Waits for something that is not this request's work, such as a table being built. A first
   * attempt is meant to be short, so it stops instead. A cancel ends the wait, and not what was
   * waited for.
   */
  public <T> T offTheClock(Supplier<T> wait) {
    if (budget.isFirstAttempt()) {
      steps = budget.steps();
      throw new Stop(Limit.STEPS);
    }
    long began = System.nanoTime();
    try {
      return Errands.await(wait, budget.cancelled()).orElseThrow(() -> new Stop(Limit.CANCELLED));
    } finally {
      nanosOffTheClock += System.nanoTime() - began;
    }
  }

  /** Records that no solution costs less than this. */
  public void proveAtLeast(long cost) {
    lowerBound = Math.max(lowerBound, cost);
  }

  /** Records a lower bound, and tells whether it rules out a solution within {@link #maxMoves}. */
  public boolean rulesOut(long provedCost) {
    proveAtLeast(provedCost);
    return maxMoves != ANY_LENGTH && provedCost > maxMoves;
  }

  /** Keeps a solution, if it is the best yet and within {@link #maxMoves}, in case of a stop. */
  public void offer(int[] moves) {
    if ((best == null || moves.length < best.length) && moves.length <= maxMoves) {
      best = moves;
    }
  }

  /** Names the method for the result's statistics. The last name given stands. */
  public void using(String name) {
    method = name;
  }

  public int maxMoves() {
    return maxMoves;
  }

  public long nanosLeft() {
    return budget.deadline() + nanosOffTheClock - System.nanoTime();
  }

  public long bytesLeft() {
    return budget.bytes() - reserved;
  }

  public long nanosOffTheClock() {
    return nanosOffTheClock;
  }

  public long expanded() {
    return expanded;
  }

  public String method() {
    return method;
  }

  public long lowerBound() {
    return lowerBound;
  }

  public int @Nullable [] best() {
    return best;
  }

  private static final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final Limit limit;

    Stop(Limit limit) {
      super(null, null, false, false);
      this.limit = limit;
    }
  }
}
