package dev.clew.client.load;

import dev.clew.client.Exchange;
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
  private static final int MAX_IN_FLIGHT = 200_000;

  private final Exchange exchange;
  private final Mix mix;
  private final Random random;
  private final Runnable onResult;
  private final Semaphore inFlight = new Semaphore(MAX_IN_FLIGHT);
  private final LoadStats stats = new LoadStats();
  private volatile long start = System.nanoTime();

  public Load(Exchange exchange, Mix mix, long seed, Runnable onResult) {
    this.exchange = exchange;
    this.mix = mix;
    this.random = new Random(seed);
    this.onResult = onResult;
  }

  /** Returns once every request is answered, or the exchange has given up. */
  public LoadStats run(long requests, double perSecond) throws InterruptedException {
    start = System.nanoTime();
    for (long i = 0; i < requests && stats.failure().isEmpty(); i++) {
      Sample sample = mix.pick(random);
      Request request = sample.request(sample.label() + "-" + i, random);
      long due = start + (long) (i * 1e9 / perSecond);
      sleepUntil(due);
      inFlight.acquire();
      stats.sent();
      var unused =
          exchange
              .send(request)
              .thenApply(ResultReader::read)
              .whenComplete((result, failure) -> count(sample, due, result, failure));
    }
    inFlight.acquire(MAX_IN_FLIGHT);
    return soFar();
  }

  /** Another thread may call this during the run. Requests in flight then count as missing. */
  public LoadStats soFar() {
    stats.finish(System.nanoTime() - start, exchange.repeats());
    return stats;
  }

  private void count(Sample sample, long due, Result result, Throwable failure) {
    if (failure == null) {
      stats.answered(sample, result, System.nanoTime() - due);
      onResult.run();
    } else {
      stats.failed(failure);
    }
    inFlight.release();
  }

  private static void sleepUntil(long due) {
    for (long left; (left = due - System.nanoTime()) > 0; ) {
      LockSupport.parkNanos(left);
    }
  }
}
