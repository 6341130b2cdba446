package dev.clew.search.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class BudgetTest {
  private static final long HOUR = 3_600_000_000_000L;
  private static final long MIB = 1 << 20;

  private static Limit stopOf(Runnable work) {
    return catchThrowableOfType(LimitReached.class, work::run).limit();
  }

  private static Budget waiting(long expiryNanos, BooleanSupplier cancelled) {
    return Budget.of(new Allowance(HOUR, expiryNanos, Allowance.ANY_STEPS, true, cancelled), MIB);
  }

  @Test
  void aCancelEndsTheWaitForATableButNotItsBuild() {
    CompletableFuture<String> build = new CompletableFuture<>();
    CompletableFuture<String> built = new CompletableFuture<>();
    AtomicInteger asked = new AtomicInteger();
    Budget budget = waiting(HOUR, () -> asked.incrementAndGet() > 2);
    assertThat(stopOf(() -> budget.await(() -> built.complete(build.join()))))
        .isEqualTo(Limit.CANCELLED);
    build.complete("table");
    assertThat(built.join()).isEqualTo("table");
  }

  @Test
  void noWaitOutlastsTheExpiry() {
    CompletableFuture<String> build = new CompletableFuture<>();
    assertThat(stopOf(() -> waiting(20_000_000, () -> false).await(build::join)))
        .isEqualTo(Limit.TIME);
    build.complete("table");
  }

  @Test
  void anAttemptThatMayNotWaitGivesUpBeforeTheBuildBegins() {
    Budget budget = Budget.of(new Allowance(HOUR, HOUR, 1000, false, () -> false), MIB);
    assertThat(
            stopOf(
                () ->
                    budget.await(
                        () -> {
                          throw new AssertionError("begun");
                        })))
        .isEqualTo(Limit.STEPS);
    assertThat(budget.ranOutOfSteps()).isTrue();
  }

  @Test
  void aTryThatRunsOutGivesItsMemoryBackAndLeavesTheBudgetUsable() {
    Budget budget = Budget.of(60_000, 2 * MIB);
    assertThat(
            budget.tryFor(
                Allowance.ANY_STEPS,
                () -> List.of(budget.newInts(400_000), budget.newInts(400_000))))
        .isEmpty();
    assertThat(
            budget.tryFor(
                100,
                () -> {
                  budget.spend(10_000);
                  return "done";
                }))
        .isEmpty();
    assertThat(budget.bytesLeft()).isEqualTo(2 * MIB);
    assertThat(budget.ranOutOfSteps()).isFalse();
  }

  @Test
  void aWaitDoesNotChangeWhetherATryEndsInTime() {
    Budget budget = waiting(HOUR, () -> false);
    assertThat(
            budget.tryFor(
                100,
                () -> {
                  budget.spend(500);
                  return budget.await(() -> "table");
                }))
        .contains("table");
  }

  @Test
  void aTryThatIsKeptHoldsItsMemoryOnlyIfItEnds() {
    Budget budget = Budget.of(60_000, 2 * MIB);
    assertThat(budget.tryToKeep(Allowance.ANY_STEPS, () -> budget.newInts(1 << 18))).isPresent();
    assertThat(budget.tryToKeep(1, () -> budget.newInts(1 << 19))).isEmpty();
    assertThat(budget.bytesLeft()).isEqualTo(MIB);
  }

  @Test
  void anUrgentSearchEvictsTheYoungerLongOneAndNeverTheOldest() {
    MemoryPool pool = new MemoryPool(25 * MIB, 10 * MIB);
    Budget oldest = holding(pool, false);
    Budget younger = holding(pool, false);
    CompletableFuture<Budget> urgent = CompletableFuture.supplyAsync(() -> holding(pool, true));
    assertThat(
            stopOf(
                () -> {
                  while (true) {
                    younger.check();
                  }
                }))
        .isEqualTo(Limit.EVICTED);
    assertThat(urgent).isNotDone();
    younger.close();
    assertThat(urgent.join().bytesLeft()).isZero();
    oldest.check();
    assertThat(oldest.wasEvicted()).isFalse();
  }

  @Test
  void aBriefSearchEvictsAnUrgentOneThatMayTakeLonger() {
    MemoryPool pool = new MemoryPool(10 * MIB, 10 * MIB);
    Budget longer = holding(pool, true);
    Budget brief = new Budget(Allowance.ofMillis(60_000), pool.urgentLease(1));
    CompletableFuture<Void> reserved = CompletableFuture.runAsync(() -> brief.reserve(MIB));
    assertThat(
            stopOf(
                () -> {
                  while (true) {
                    longer.check();
                  }
                }))
        .isEqualTo(Limit.EVICTED);
    longer.close();
    reserved.join();
  }

  private static Budget holding(MemoryPool pool, boolean urgent) {
    Budget budget =
        new Budget(Allowance.ofMillis(60_000), urgent ? pool.urgentLease(HOUR) : pool.lease());
    budget.reserve(budget.bytesLeft());
    return budget;
  }
}
