package dev.clew.service;

import io.smallrye.reactive.messaging.kafka.KafkaConsumer;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.consumer.Consumer;

/**
 * Holds a polling thread back while its lane's window is full. The connector would poll every 2 ms
 * for nothing, and with the compiling that this sets off, take a tenth of a core from the searches.
 */
final class Rest {
  /** Commits and rebalances go on between naps, so these are short. */
  private static final long NAP_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

  private final KafkaConsumer<byte[], byte[]> client;
  private final Window window;
  private final AtomicBoolean resting = new AtomicBoolean();

  Rest(KafkaConsumer<byte[], byte[]> client, Window window) {
    this.client = client;
    this.window = window;
  }

  /** Returns at once. The rest ends when there is room, or the consumer is closed. */
  void untilRoom() {
    if (!window.hasRoom() && resting.compareAndSet(false, true)) {
      client
          .runOnPollingThread(this::nap)
          .repeat()
          .until(hasRoom -> hasRoom)
          .onTermination()
          .invoke(() -> resting.set(false))
          .subscribe()
          .with(stillFull -> {}, closed -> {});
    }
  }

  private boolean nap(Consumer<byte[], byte[]> unused) {
    try {
      return window.awaitRoom(System.nanoTime() + NAP_NANOS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return true;
    }
  }
}
