package dev.clew.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.clew.kafka.LaneId;
import dev.clew.service.Ledger.Entry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Replicas that come, go, freeze and die. */
@SuppressWarnings("try") // Traffic runs for as long as its block does.
class ReplicasFaultIT {
  private static final int SIGTERM_STATUS = 143;
  private static final String ONE_WORKER = "CLEW_WORKERS=1";

  @AutoClose private final Site site = new Site().withTopics();
  private final Ledger ledger = site.ledger();
  private final Map<TopicPartition, Long> highestCommits = new HashMap<>();

  @Test
  void aKilledReplicasRequestsAreAnsweredAgainWithinTwentySeconds() {
    List<Replica> pair = startTogether(2);
    try (var traffic = new Traffic(ledger)) {
      awaitMoreResults();
      pair.get(0).child().kill();
      List<Entry> orphans = onEveryPartition(Ask.quick(1));

      await()
          .atMost(Duration.ofSeconds(20))
          .until(() -> orphans.stream().allMatch(ledger::isAnswered));
    }
    settle(pair.get(1));
  }

  @Test
  void killingTheOnlyReplicaInABacklogLosesNothing() {
    ledger.send(100_000, i -> Ask.mixed(i, 20_000));
    ledger.flush();
    Replica first = site.launch("KAFKA_SESSION_TIMEOUT_MS=6000");
    await()
        .atMost(Site.PATIENCE)
        .pollInterval(Duration.ofMillis(10))
        .until(() -> ledger.answered() > 20_000);

    first.child().kill();

    settle(site.start());
  }

  @Test
  void sigtermFinishesWhatFitsAndLeavesTheRestUncommitted() {
    Replica replica = site.start("CLEW_GRACE_MS=6000", "CLEW_MEDIUM_MS=0");
    Entry tooLong = ledger.send(Ask.slow(60_000));
    replica.awaitSlowSearches(1);
    Entry fits = ledger.send(Ask.slow(4000));
    replica.awaitSlowSearches(2);
    ledger.send(4, i -> Ask.slow(60_000));
    await().atMost(Site.PATIENCE).until(() -> site.size(site.kafka().topic(LaneId.SLOW)) == 6);

    replica.child().process().destroy();

    // Kubernetes would allow 30 s. A search that ran on would take twice that.
    await().atMost(Duration.ofSeconds(25)).until(() -> !replica.child().process().isAlive());
    assertThat(replica.child().awaitExit()).isEqualTo(SIGTERM_STATUS);
    String output = replica.child().output();
    assertThat(output.substring(output.indexOf("Stopping")))
        .contains("Stopped.")
        .doesNotContain("ERROR", "WARN");
    ledger.awaitReply(fits);
    assertThat(ledger.isAnswered(tooLong)).isFalse();
    assertThat(site.size(site.kafka().resultTopic())).isEqualTo(1);
    assertThat(site.lag(LaneId.QUICK)).isZero();
    assertThat(site.lag(LaneId.SLOW)).isEqualTo(5);
    assertThat(site.lag(LaneId.MEDIUM)).isZero();
    assertThat(LaneId.values()).allMatch(lane -> site.members(lane).isEmpty());
  }

  @Test
  void aRollingRestartUnderLoadLosesNothing() {
    List<Replica> fresh = new ArrayList<>();
    List<Replica> old = startTogether(2);
    try (var traffic = new Traffic(ledger)) {
      for (Replica replica : old) {
        fresh.add(site.start(ONE_WORKER));
        awaitMoreResults();
        assertThat(replica.child().terminate()).isEqualTo(SIGTERM_STATUS);
        assertThat(replica.child().output()).doesNotContain("ERROR");
      }
      site.awaitBalance(2);
    }
    fresh.forEach(this::settle);
  }

  @Test
  void oneTwoFourOneReplicasUnderLoadLoseNothingAndCommitsOnlyRise() {
    ledger.send(20_000, i -> Ask.mixed(i, 2000));
    Replica stays = site.start(ONE_WORKER);
    try (var traffic = new Traffic(ledger)) {
      List<Replica> leave = new ArrayList<>();
      for (int size : new int[] {2, 4, 1, 2, 1}) {
        while (leave.size() + 1 < size) {
          leave.add(site.launch(ONE_WORKER));
        }
        while (leave.size() + 1 > size) {
          leave.remove(0).child().process().destroy();
        }
        await(size + " replicas")
            .atMost(Site.PATIENCE)
            .until(() -> commitsHaveOnlyRisen() && site.isBalanced(size));
        awaitMoreResults();
      }
    }
    settle(stays);
    commitsHaveOnlyRisen();
  }

  @Test
  void searchesOnARevokedPartitionStop() {
    Replica first = site.start("CLEW_WORKERS=" + Site.PARTITIONS);
    onEveryPartition(Ask.slow(60_000));
    first.awaitSlowSearches(Site.PARTITIONS);

    Replica second = site.start();

    first.awaitSlowSearches(Site.PARTITIONS / 2);
    second.awaitSlowSearches(Site.PARTITIONS / 2);
    assertThat(first.metric("clew_in_flight_requests", "lane=slow")).isEqualTo(Site.PARTITIONS / 2);
    assertThat(site.size(site.kafka().resultTopic())).isZero();
    assertThat(site.lag(LaneId.SLOW)).isEqualTo(Site.PARTITIONS);
  }

  @Test
  void slowWorkUnderOneKeySpreadsOverAllReplicas() {
    List<Replica> pair = startTogether(2);
    IntStream.range(0, 8).forEach(i -> ledger.sendUnder("one-key", Ask.slow(500)));

    pair.forEach(this::settle);

    assertThat(pair)
        .map(replica -> replica.metric("clew_requests_total"))
        .containsExactly(4.0, 4.0);
  }

  @Test
  void aReplicaSuspendedPastItsSessionResumesEveryPartition() {
    Replica replica = site.start("KAFKA_SESSION_TIMEOUT_MS=6000");
    try (var traffic = new Traffic(ledger)) {
      awaitMoreResults();
      replica.child().signal("STOP");
      await()
          .atMost(Site.PATIENCE)
          .until(() -> Stream.of(LaneId.values()).allMatch(lane -> site.members(lane).isEmpty()));
      replica.child().signal("CONT");
      site.awaitBalance(1);
    }
    Ask.oneForEachLane().forEach(this::onEveryPartition);
    settle(replica);
    assertThat(replica.isLive()).isTrue();
  }

  private List<Replica> startTogether(int count) {
    List<Replica> replicas = Stream.generate(() -> site.launch(ONE_WORKER)).limit(count).toList();
    replicas.forEach(Replica::awaitReady);
    site.awaitBalance(count);
    return replicas;
  }

  private List<Entry> onEveryPartition(Ask ask) {
    return IntStream.range(0, Site.PARTITIONS).mapToObj(n -> ledger.sendTo(n, ask)).toList();
  }

  private void awaitMoreResults() {
    int target = ledger.answered() + 200;
    await().atMost(Site.PATIENCE).until(() -> ledger.answered() >= target);
  }

  private boolean commitsHaveOnlyRisen() {
    for (LaneId lane : LaneId.values()) {
      site.committed(lane)
          .forEach(
              (partition, offset) -> {
                assertThat(offset)
                    .isGreaterThanOrEqualTo(highestCommits.getOrDefault(partition, 0L));
                highestCommits.put(partition, offset);
              });
    }
    return true;
  }

  private void settle(Replica replica) {
    ledger.assertSettled();
    site.awaitNoLag();
    replica.awaitIdle();
  }
}
