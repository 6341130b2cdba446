package dev.clew.cli.batch;

import dev.clew.cli.input.Input;
import dev.clew.cli.output.AnsweredRequest;
import dev.clew.cli.output.Output;
import dev.clew.cli.output.TableNotices;
import dev.clew.solve.Limits;
import dev.clew.solve.Solver;
import dev.clew.solve.Submission;
import dev.clew.tables.Tables;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Solves a whole input in this process. Each thread cuts its own next request from the input and
 * sees it through: for a puzzle that takes a microsecond, a hand-over would cost more than solving.
 */
public final class LocalSolver {
  private static final int MOST_AHEAD = 4096;

  private final int threads;
  private final Limits limits;
  private final Solver solver;

  public LocalSolver(int threads) {
    this.threads = threads;
    this.limits = Limits.forCommand();
    Tables tables = new Tables(Tables.defaultFolder(), limits.tableBytes(), new TableNotices());
    this.solver = new Solver(limits, tables);
  }

  public Limits limits() {
    return limits;
  }

  public Solver solver() {
    return solver;
  }

  /** Answers are prepared on the threads that solved them, and reach the sink in input order. */
  public <T> void solveAll(Input input, Function<AnsweredRequest, T> prepare, Consumer<T> sink)
      throws InterruptedException {
    runAll(
        input::next,
        item -> item.entry().bytes(),
        item -> {
          Submission submission = item.decode();
          return prepare.apply(new AnsweredRequest(item, submission, solver.solve(submission)));
        },
        sink);
  }

  /**
   * Works on jobs in parallel until {@code next} gives null, and sinks what they make in order. The
   * jobs under way are together no larger than one request may be, however many threads there are.
   */
  public <J, T> void runAll(
      Supplier<@Nullable J> next, ToIntFunction<J> bytesOf, Function<J, T> work, Consumer<T> sink)
      throws InterruptedException {
    InOrder<T> order = new InOrder<>(MOST_AHEAD, limits.requestBytes(), sink);
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      CompletionService<@Nullable Void> workers = new ExecutorCompletionService<>(pool);
      for (int thread = 0; thread < threads; thread++) {
        var unused =
            workers.submit(
                () -> {
                  while (runNext(next, bytesOf, work, order)) {}
                  return null;
                });
      }
      for (int thread = 0; thread < threads; thread++) {
        workers.take().get();
      }
    } catch (ExecutionException failure) {
      Throwable cause = failure.getCause();
      throw cause instanceof RuntimeException known
          ? known
          : new IllegalStateException("out of memory or resources; try fewer --threads", cause);
    } finally {
      pool.shutdownNow();
    }
  }

  private <J, T> boolean runNext(
      Supplier<@Nullable J> next, ToIntFunction<J> bytesOf, Function<J, T> work, InOrder<T> order)
      throws InterruptedException {
    J job;
    InOrder<T>.Ticket ticket;
    synchronized (this) {
      job = next.get();
      if (job == null) {
        return false;
      }
      ticket = order.take(bytesOf.applyAsInt(job));
    }
    T made = work.apply(job);
    byte[] text = made instanceof Output.Printed printed ? printed.text() : null;
    ticket.complete(made, text == null ? 0 : text.length);
    return true;
  }
}
