package dev.clew.search;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Runs what cannot be interrupted on another thread, so that a search can stop waiting for it. */
final class Errands {
  private static final int POLL_MILLIS = 10;

  private static final ExecutorService THREADS =
      Executors.newCachedThreadPool(
          errand -> {
            Thread thread = new Thread(errand, "clew-errand");
            thread.setDaemon(true);
            return thread;
          });

  private Errands() {}

  /** Empty once cancelled or interrupted. The errand then goes on to its end all the same. */
  static <T> Optional<T> await(Supplier<T> errand, BooleanSupplier cancelled) {
    Future<T> result = THREADS.submit(errand::get);
    while (!cancelled.getAsBoolean()) {
      try {
        return Optional.of(result.get(POLL_MILLIS, MILLISECONDS));
      } catch (TimeoutException notYet) {
        // Time to look for a cancel again.
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        break;
      } catch (ExecutionException failure) {
        if (failure.getCause() instanceof Error error) {
          throw error;
        }
        throw failure.getCause() instanceof RuntimeException fault
            ? fault
            : new IllegalStateException(failure);
      }
    }
    return Optional.empty();
  }
}
