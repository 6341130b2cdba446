package dev.clew.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.clew.kafka.LaneId;
import dev.clew.service.Ledger.Entry;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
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
    ledger.send(10 * 2, i -> Ask.slow(1100));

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
  void quickAndShortRequestsPassThousandsOfSlowOnes() {
    Replica replica = site.start();
    ledger.send(2000, i -> Ask.slow(60_000));
    ledger.send(1000, Ask::quick);
    ledger.send(10, i -> Ask.slow(100));

    await()
        .atMost(Site.PATIENCE)
        .until(() -> ledger.answered() >= 1010 && site.lag(LaneId.QUICK) == 0);

    replica.awaitSlowSearches(2);
    assertThat(site.size(site.kafka().topic(LaneId.MEDIUM))).isEqualTo(2000);
    assertThat(replica.metric("clew_requests_total", "status=SOLVED")).isEqualTo(1000);
    assertThat(replica.metric("clew_in_flight_requests", "lane=slow")).isBetween(1.0, 4.0);
    assertThat(replica.metric("clew_oldest_unanswered_age_seconds", "lane=slow")).isPositive();
    await()
        .atMost(Site.PATIENCE)
        .until(() -> replica.metric("clew_lag_records", "lane=medium") > 1000);
  }

  @Test
  void aNearlyQuickRequestPassesLongSearches() {
    Replica replica = site.start();
    ledger.send(6, i -> Ask.slow(60_000));
    await().atMost(Site.PATIENCE).until(() -> site.size(site.kafka().topic(LaneId.SLOW)) == 6);
    replica.awaitSlowSearches(2);

    ledger.awaitReply(ledger.send(Ask.medium()));

    assertThat(ledger.answered()).isEqualTo(1);
  }

  @Test
  void aLongSearchEndsUnderASteadyLoadOfShortOnes() {
    site.start();
    ledger.send(1000, i -> Ask.slow(1000));

    ledger.awaitReply(ledger.send(Ask.upTo(14).and("\"timeoutMs\":60000")));

    assertThat(site.lag(LaneId.SHORT)).isGreaterThan(500);
  }

  @Test
  void withAllCoresBusyProbesAnswerAndNothingRebalances() {
    int workers = Runtime.getRuntime().availableProcessors();
    Replica replica = site.start("CLEW_WORKERS=" + workers, "KAFKA_MAX_POLL_INTERVAL_MS=10000");
    var members = Stream.of(LaneId.values()).map(site::members).toList();
    ledger.send(workers, i -> Ask.slow(14_000));
    replica.awaitSlowSearches(workers);

    // Longer than the group's session and poll timeouts.
    await()
        .during(Duration.ofSeconds(11))
        .atMost(Site.PATIENCE)
        .failFast(() -> !replica.isLive() || !replica.isReady())
        .until(() -> true);

    ledger.assertSettled();
    assertThat(Stream.of(LaneId.values()).map(site::members).toList()).isEqualTo(members);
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

  @Test
  void largeCompressedKeysAndHeadersDrainInASmallHeap() {
    byte[] zeros = new byte[900_000];
    byte[] value = Ask.quick(0).json("bulk-x").getBytes(UTF_8);
    String topic = site.kafka().requestTopic();
    var solved = new Ledger.Verdict("bulk-x", "SOLVED", 0);
    var zipped = Map.of("compression.type", "gzip", "compression.gzip.level", "1");
    try (var producer = Ledger.producer(site.kafka(), zipped)) {
      for (int i = 0; i < 700; i++) {
        List<Header> headers = List.of(new RecordHeader("padding", zeros));
        ledger.enter(
            producer, new ProducerRecord<>(topic, 0, (byte[]) null, value, headers), solved);
        ledger.enter(producer, new ProducerRecord<>(topic, 1, zeros, value), solved);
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
