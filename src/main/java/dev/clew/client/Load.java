package dev.clew.client;

import dev.clew.format.json.ResultReader;
import dev.clew.solve.Request;
import dev.clew.solve.result.Result;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;

/**
 * Sends generated requests on a fixed schedule, whether or not results keep up.
 *
 * <p>Latency counts from when a request was due. So if a stall holds the sender back, the requests
 * behind it show the wait that real users would have had.
 */
public final class Load {
  /** Bounds our memory when the service is far behind. */
  private static final int MOST_UNANSWERED = 200_000;

  private final Exchange exchange;
  private final Mix mix;
  private final Random random;
  private final Runnable onResult;
  private final Semaphore room = new Semaphore(MOST_UNANSWERED);
  private final Tally tally = new Tally();
  private volatile long start = System.nanoTime();

  public Load(Exchange exchange, Mix mix, long seed, Runnable onResult) {
    this.exchange = exchange;
    this.mix = mix;
    this.random = new Random(seed);
    this.onResult = onResult;
  }

  /** Returns once every request is answered, or the exchange has given up. */
  public Tally run(long requests, double perSecond) throws InterruptedException {
    start = System.nanoTime();
    for (long i = 0; i < requests && tally.failure().isEmpty(); i++) {
      Sample sample = mix.pick(random);
      Request request = sample.request(sample.label() + "-" + i, random);
      long due = start + (long) (i * 1e9 / perSecond);
      sleepUntil(due);
      room.acquire();
      tally.sent();
      var unused =
          exchange
              .send(request)
              .thenApply(ResultReader::read)
              .whenComplete((result, failure) -> count(sample, due, result, failure));
    }
    room.acquire(MOST_UNANSWERED);
    return soFar();
  }

  /**
   * May be asked from another thread, during the run. What is still on its way counts as missing.
   */
  public Tally soFar() {
    tally.finish(System.nanoTime() - start, exchange.repeats());
    return tally;
  }

  private void count(Sample sample, long due, Result result, Throwable failure) {
    if (failure == null) {
      tally.answered(sample, result.status(), System.nanoTime() - due);
      onResult.run();
    } else {
      tally.failed(failure);
    }
    room.release();
  }

  private static void sleepUntil(long due) {
    for (long left; (left = due - System.nanoTime()) > 0; ) {
      LockSupport.parkNanos(left);
    }
  }
}
