package dev.clew.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class SearchTest {
  private final AtomicBoolean cancelled = new AtomicBoolean();
  private final Search search =
      new Search(new Budget(0, 0, Budget.ANY_STEPS, cancelled::get), Search.ANY_LENGTH);

  @Test
  void aCancelEndsTheWaitForATableButNotItsBuild() throws Exception {
    CompletableFuture<String> mayFinish = new CompletableFuture<>();
    CompletableFuture<String> built = new CompletableFuture<>();
    Supplier<Outcome> build =
        () -> {
          cancelled.set(true);
          built.complete(mayFinish.join());
          return Outcome.exhausted();
        };
    assertThat(search.run(() -> search.offTheClock(build)))
        .isEqualTo(new Outcome.Stopped(Outcome.Limit.CANCELLED));
    mayFinish.complete("table");
    assertThat(built.get()).isEqualTo("table");
  }

  @Test
  void whatIsWaitedForComesOutAsItself() {
    assertThat(search.offTheClock(() -> "table")).isEqualTo("table");
    RuntimeException fault = new IllegalArgumentException();
    assertThatThrownBy(
            () ->
                search.offTheClock(
                    () -> {
                      throw fault;
                    }))
        .isSameAs(fault);
    Error error = new OutOfMemoryError();
    assertThatThrownBy(
            () ->
                search.offTheClock(
                    () -> {
                      throw error;
                    }))
        .isSameAs(error);
  }
}
