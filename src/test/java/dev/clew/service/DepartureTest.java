package dev.clew.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.helpers.test.AssertSubscriber;
import io.smallrye.reactive.messaging.kafka.impl.KafkaPollingThread;
import io.smallrye.reactive.messaging.kafka.impl.ReactiveKafkaConsumer;
import io.smallrye.reactive.messaging.kafka.impl.RuntimeKafkaSourceConfiguration;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** On the connector's own polling loop, slowed at the one place where a close can slip in. */
class DepartureTest {
  private final Vertx vertx = Vertx.vertx();
  private final List<String> calls = new CopyOnWriteArrayList<>();

  @AfterEach
  void stop() {
    vertx.close().toCompletionStage().toCompletableFuture().join();
  }

  @Test
  void theConsumerIsClosedOnReturnAndNeverPolledAgain() throws InterruptedException {
    var client = slowedClient();
    var channel =
        client.subscribe(Set.of("requests")).subscribe().withSubscriber(AssertSubscriber.create(1));
    await().until(() -> calls.contains("poll"));

    new Departure(vertx).leave(client, channel::cancel, consumer -> calls.add("last word"));

    assertThat(calls).containsSubsequence("poll", "last word", "close").endsWith("close");
  }

  private ReactiveKafkaConsumer<byte[], byte[]> slowedClient() {
    String bytes = ByteArrayDeserializer.class.getName();
    var client =
        new ReactiveKafkaConsumer<byte[], byte[]>(
            Map.of("key.deserializer", bytes, "value.deserializer", bytes),
            null,
            null,
            new RuntimeKafkaSourceConfiguration("quick", true, 2, -1, true, 2, 500, 1000),
            /* lazyClient= */ true,
            /* pollTimeout= */ 0,
            /* failOnDeserializationFailure= */ true,
            /* cloudEventsEnabled= */ false,
            consumer -> {},
            (failure, fatal) -> {},
            vertx.getOrCreateContext()) {
          @Override
          public Uni<Consumer<byte[], byte[]>> withConsumerOnPollingThread() {
            return Uni.createFrom()
                .voidItem()
                .invoke(DepartureTest::dawdleIfPolling)
                .chain(super::withConsumerOnPollingThread);
          }
        };
    client.injectClient(
        new MockConsumer<byte[], byte[]>("earliest") {
          @Override
          public synchronized void subscribe(
              Collection<String> topics, ConsumerRebalanceListener listener) {}

          @Override
          public synchronized ConsumerRecords<byte[], byte[]> poll(Duration timeout) {
            calls.add("poll");
            return ConsumerRecords.empty();
          }

          @Override
          @SuppressWarnings("deprecation") // The one that the connector calls.
          public synchronized void close(Duration timeout) {
            calls.add("close");
          }
        });
    return client;
  }

  private static void dawdleIfPolling() {
    if (Thread.currentThread() instanceof KafkaPollingThread) {
      LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
    }
  }
}
