package dev.clew.service;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** About 200 requests a second, with some for every lane, until closed or for five minutes. */
final class Traffic implements AutoCloseable {
  private static final int MOST_REQUESTS = 60_000;

  private final CompletableFuture<Void> sending;
  private volatile boolean closed;

  Traffic(Ledger ledger) {
    sending = CompletableFuture.runAsync(() -> send(ledger), task -> new Thread(task).start());
  }

  private void send(Ledger ledger) {
    for (int i = 0; i < MOST_REQUESTS && !closed; i++) {
      Ask ask = Ask.mixed(i, 500);
      ledger.send(1, unused -> ask);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
    }
  }

  @Override
  public void close() {
    closed = true;
    sending.join();
  }
}
