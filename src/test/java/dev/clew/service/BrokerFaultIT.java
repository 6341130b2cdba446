package dev.clew.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.clew.testing.BrokerProcess;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The broker dies, and comes back or does not. */
class BrokerFaultIT {
  private static final String[] SHORT_TIMEOUTS = {
    "KAFKA_DELIVERY_TIMEOUT_MS=3000", "KAFKA_REQUEST_TIMEOUT_MS=2500", "CLEW_STALL_MS=20000"
  };

  @TempDir Path data;

  @Test
  void anOutageLongerThanTheDeliveryTimeoutLosesNothing() {
    try (var broker = BrokerProcess.start(data, Map.of());
        var site = new Site(Map.of("KAFKA_BOOTSTRAP_SERVERS", broker.address())).withTopics()) {
      Ledger ledger = site.ledger();
      ledger.send(2, i -> Ask.slow(3000));
      ledger.send(100_000, Ask::quick);
      ledger.flush();
      Replica replica = site.start(SHORT_TIMEOUTS);
      ledger.send(2, i -> Ask.slow(3000));
      ledger.send(40, i -> Ask.mixed(i, 8));
      ledger.flush();
      await()
          .atMost(Site.PATIENCE)
          .until(() -> replica.metric("clew_workers_busy", "lane=slow") > 0);

      broker.kill();

      await().atMost(Site.PATIENCE).until(() -> !replica.isReady());
      await().atMost(Site.PATIENCE).until(() -> replica.metric("clew_send_failures_total") > 0);
      // Longer than CLEW_STALL_MS, with results in hand that cannot be written.
      await()
          .during(Duration.ofSeconds(21))
          .atMost(Site.PATIENCE)
          .failFast(() -> replica.isReady() || !replica.isLive())
          .until(() -> true);

      broker.restart();

      replica.awaitReady();
      ledger.send(1000, i -> Ask.mixed(i, 500));
      ledger.assertSettled();
      await().atMost(Site.PATIENCE).ignoreExceptions().untilAsserted(site::awaitNoLag);
      replica.awaitIdle();
      assertThat(replica.child().output())
          .containsSubsequence("No answer from Kafka", "answers again");
    }
  }

  @Test
  void sigtermDuringAnOutageStillEndsTheService() {
    try (var broker = BrokerProcess.start(data, Map.of());
        var site = new Site(Map.of("KAFKA_BOOTSTRAP_SERVERS", broker.address())).withTopics()) {
      Replica replica = site.start("CLEW_GRACE_MS=2000");
      site.ledger().send(2, i -> Ask.slow(2500));
      replica.awaitSlowSearches(2);
      broker.kill();

      replica.child().process().destroy();

      await().atMost(Duration.ofSeconds(30)).until(() -> !replica.child().process().isAlive());
      assertThat(replica.child().output()).contains("Stopped.");
    }
  }
}
