package dev.clew.service;

import io.smallrye.reactive.messaging.kafka.KafkaConsumer;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.apache.kafka.clients.consumer.Consumer;

/**
 * Closes a channel's consumer, which leaves its group, with no poll queued behind the close.
 *
 * <p>The connector's polling thread checks that the channel is open and then queues its next poll.
 * A close from elsewhere can fall between the two, and the failed poll is then retried and logged
 * until the process ends. So that thread stands still while the channel is cancelled, which is done
 * on an event loop: anywhere else, cancelling waits for the polling thread.
 */
final class Departure {
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  private final Executor eventLoop;

  Departure(Vertx vertx) {
    eventLoop = task -> vertx.runOnContext(unused -> task.run());
  }

  /**
   * Returns once the consumer is closed.
   *
   * @param cancel cancels the subscription to the channel
   * @param lastWord runs on the polling thread first
   * @throws RuntimeException if that thread is not free in time
   */
  void leave(
      KafkaConsumer<byte[], byte[]> client,
      Runnable cancel,
      java.util.function.Consumer<Consumer<byte[], byte[]>> lastWord)
      throws InterruptedException {
    Thread polling =
        client
            .runOnPollingThread(
                consumer -> {
                  lastWord.accept(consumer);
                  CompletableFuture.runAsync(cancel, eventLoop).join();
                  return Thread.currentThread();
                })
            .await()
            .atMost(PATIENCE);
    // Closing is that thread's last task.
    polling.join(PATIENCE.toMillis());
  }
}
