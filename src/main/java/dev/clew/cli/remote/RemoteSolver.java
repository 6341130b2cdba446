package dev.clew.cli.remote;

import dev.clew.cli.batch.InOrder;
import dev.clew.cli.input.Input;
import dev.clew.cli.output.AnsweredRequest;
import dev.clew.client.Exchange;
import dev.clew.format.json.ResultJson;
import dev.clew.format.json.ResultReader;
import dev.clew.solve.Limits;
import dev.clew.solve.Request;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Result;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Has a running service solve a whole input. */
public final class RemoteSolver<T> {
  /** Enough to keep many replicas busy while the oldest request is a slow one. */
  private static final int MOST_AHEAD = 16_384;

  private final Exchange exchange;
  private final BiFunction<AnsweredRequest, byte[], T> prepare;
  private final InOrder<T> order;
  private final CompletableFuture<Boolean> finished = new CompletableFuture<>();

  /** Each answer is prepared from its result and that result's JSON, and sunk in input order. */
  public RemoteSolver(
      Exchange exchange, BiFunction<AnsweredRequest, byte[], T> prepare, Consumer<T> sink) {
    this.exchange = exchange;
    this.prepare = prepare;
    this.order = new InOrder<>(MOST_AHEAD, maxRequestBytes() / 2, sink);
  }

  public static int maxRequestBytes() {
    return Limits.forCommand().requestBytes();
  }

  /** Input is read on another thread, so that a failure ends the call even while that waits. */
  public void solveAll(Input input) {
    Thread sender = new Thread(() -> sendAll(input), "clew-input");
    sender.setDaemon(true);
    sender.setUncaughtExceptionHandler((thread, e) -> finished.completeExceptionally(e));
    sender.start();
    finished.join();
  }

  private void sendAll(Input input) {
    try {
      for (Input.Item item = input.next(); item != null; item = input.next()) {
        send(item, order.take(item.entry().bytes()));
      }
      order.awaitAll();
      finished.complete(true);
    } catch (InterruptedException e) {
      finished.completeExceptionally(e);
    }
  }

  private void send(Input.Item item, InOrder<T>.Ticket ticket) {
    Submission submission = item.decode();
    var unused =
        resultOf(submission)
            .thenApply(
                json ->
                    prepare.apply(
                        new AnsweredRequest(item, submission, ResultReader.read(json)), json))
            .thenAccept(ticket::complete)
            .exceptionally(
                failure -> {
                  finished.completeExceptionally(failure);
                  return null;
                });
  }

  /** Input that was rejected on reading is answered here, where its line number is known. */
  private CompletableFuture<byte[]> resultOf(Submission submission) {
    if (submission instanceof Submission.Rejected rejected) {
      Result invalid = Result.invalid(rejected.id(), rejected.meta(), rejected.mistake());
      return CompletableFuture.completedFuture(ResultJson.write(invalid));
    }
    return exchange.send((Request) submission);
  }
}
