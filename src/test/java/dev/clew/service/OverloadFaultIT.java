package dev.clew.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.clew.service.Ledger.Entry;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** More work than the service can do at once. */
class OverloadFaultIT {
  private static final String SMALL_HEAP = "CLEW_JAVA_OPTS=-Xmx512m -XX:+ExitOnOutOfMemoryError";

  @AutoClose private final Site site = new Site().withTopics();
  private final Ledger ledger = site.ledger();

  @Test
  void theLongestSearchAndACrowdOfSlowOnesLeaveItConsuming() {
    Replica replica = site.start();
    Entry longest = ledger.send(Ask.slow(60_000));
    replica.awaitSlowSearches(1);
    ledger.send(10 * 2, i -> Ask.slow(1000));

    ledger.awaitReply(ledger.send(Ask.quick(1)));
    assertThat(ledger.isAnswered(longest)).isFalse();
    ledger.awaitReply(longest);
    ledger.send(100, Ask::quick);

    ledger.assertSettled();
    site.awaitNoLag();
    assertThat(replica.isLive()).isTrue();
    assertThat(ledger.repeats()).isZero();
  }

  @Test
  void quickRequestsPassThousandsOfSlowOnes() {
    Replica replica = site.start();
    ledger.send(2000, i -> Ask.slow(60_000));
    ledger.send(1000, Ask::quick);

    await()
        .atMost(Site.PATIENCE)
        .until(() -> ledger.answered() >= 1000 && site.lag(Speed.QUICK) == 0);

    assertThat(site.size(site.kafka().slowTopic())).isEqualTo(2000);
    assertThat(replica.metric("clew_requests_total", "status=SOLVED")).isEqualTo(1000);
    assertThat(replica.metric("clew_in_flight_requests", "lane=slow")).isBetween(1.0, 4.0);
    assertThat(replica.metric("clew_oldest_unanswered_age_seconds", "lane=slow")).isPositive();
    await()
        .atMost(Site.PATIENCE)
        .until(() -> replica.metric("clew_lag_records", "lane=slow") > 1900);
  }

  @Test
  void withAllCoresBusyProbesAnswerAndNothingRebalances() {
    int workers = Runtime.getRuntime().availableProcessors();
    Replica replica = site.start("CLEW_WORKERS=" + workers, "KAFKA_MAX_POLL_INTERVAL_MS=10000");
    var members = List.of(site.members(Speed.QUICK), site.members(Speed.SLOW));
    ledger.send(workers, i -> Ask.slow(14_000));
    replica.awaitSlowSearches(workers);

    // Longer than the group's session and poll timeouts.
    await()
        .during(Duration.ofSeconds(11))
        .atMost(Site.PATIENCE)
        .failFast(() -> !replica.isLive() || !replica.isReady())
        .until(() -> true);

    ledger.assertSettled();
    assertThat(List.of(site.members(Speed.QUICK), site.members(Speed.SLOW))).isEqualTo(members);
    assertThat(ledger.repeats()).isZero();
  }

  @Test
  void aMillionWaitingRequestsDrainInASmallHeap() {
    ledger.send(1_000_000, Ask::quick);
    drainInASmallHeap();
  }

  /** Most are compressed, as that hides their size from Kafka's own limits on a fetch. */
  @Test
  void twoThousandWaitingLargeMazesDrainInASmallHeap() {
    Ask maze = Ask.openMaze(1000);
    ledger.send(200, i -> maze);
    try (var compressing = Ledger.producer(site.kafka(), Map.of("compression.type", "lz4"))) {
      for (int i = 0; i < 1800; i++) {
        ledger.sendInBulk(compressing, maze);
      }
    }
    drainInASmallHeap();
  }

  private void drainInASmallHeap() {
    ledger.flush();
    Replica replica = site.start(SMALL_HEAP);

    ledger.assertSettled();
    site.awaitNoLag();
    replica.awaitIdle();
    assertThat(replica.child().output()).doesNotContain("ERROR", "OutOfMemory");
  }
}
