package dev.clew.service.health;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SupervisorTest {
  private final List<String> calls = new CopyOnWriteArrayList<>();
  private final Supervisor supervisor =
      new Supervisor(() -> calls.add("exit"), () -> calls.add("halt"));

  @AfterEach
  void stop() {
    supervisor.stop();
  }

  @Test
  void anErrorOnAThreadHaltsTheProcess() throws InterruptedException {
    Runnable task =
        () -> {
          throw new OutOfMemoryError("made by this test");
        };

    supervisor.start("worker", task).join();

    assertThat(calls).contains("halt");
    assertThat(supervisor.failure()).isPresent();
  }

  @Test
  void aTimerThatThrowsShutsTheServiceDown() {
    supervisor.every(
        Duration.ofMillis(1),
        () -> {
          throw new IllegalStateException("made by this test");
        });

    await().atMost(Duration.ofMinutes(1)).until(() -> !calls.isEmpty());
    assertThat(calls).containsExactly("exit");
    assertThat(supervisor.failure()).get().asString().contains("clew-timer");
  }

  @Test
  void theEndOfAProducersNetworkThreadShutsTheServiceDown() {
    var bytes = new ByteArraySerializer();
    try (var listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      var producer =
          new KafkaProducer<>(
              Map.of(
                  "bootstrap.servers",
                  "127.0.0.1:" + listener.getLocalPort(),
                  "enable.idempotence",
                  false),
              bytes,
              bytes);
      supervisor.watchKafkaThreads();

      producer.close(Duration.ZERO);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }

    await().atMost(Duration.ofMinutes(1)).until(() -> !calls.isEmpty());
    assertThat(supervisor.failure()).get().asString().contains("has died");
  }
}
