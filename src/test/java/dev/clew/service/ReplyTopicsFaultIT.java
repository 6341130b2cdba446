package dev.clew.service;

import static dev.clew.kafka.HeaderNames.SPRING_REPLY_TOPIC;
import static dev.clew.service.ServiceIT.header;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.kafka.AdminCalls;
import dev.clew.service.Ledger.Entry;
import dev.clew.testing.BrokerProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reply topics that take results badly or not at all, and the requests that do not use them. */
class ReplyTopicsFaultIT {
  /** More than a lane takes behind one unanswered request, on each partition. */
  private static final int CROWD = 12_000 * Site.PARTITIONS;

  @Test
  void aTopicThatRefusesEveryResultHoldsUpNobody() {
    try (var site = new Site().withTopics()) {
      String strict = replyTopic(site, Map.of("message.timestamp.before.max.ms", "0"));
      Ledger ledger = site.ledger();
      site.start("KAFKA_LINGER_MS=5");

      List<Entry> refused =
          Ask.oneForEachLane().stream()
              .map(ask -> ledger.send(ask.expecting("FAILED"), header(SPRING_REPLY_TOPIC, strict)))
              .toList();
      ledger.send(CROWD, Ask::quick);

      refused.forEach(
          entry -> assertThat(ledger.awaitReply(entry).text("/error/message")).contains(strict));
      ledger.assertSettled();
      site.awaitNoLag();
    }
  }

  @Test
  void aBurstToATopicThatTakesOnlySmallBatchesArrivesWithNoFailedWrite() {
    try (var site = new Site().withTopics()) {
      String small = replyTopic(site, Map.of("max.message.bytes", "2000"));
      Ledger ledger = site.ledger(small);
      IntStream.range(0, 5000)
          .forEach(i -> ledger.send(Ask.quick(i), header(SPRING_REPLY_TOPIC, small)));
      ledger.flush();

      Replica replica = site.start();

      ledger.assertSettled();
      assertThat(site.size(small)).isEqualTo(5000);
      assertThat(replica.metric("clew_send_failures_total", "cause=too_large")).isZero();
      assertThat(replica.child().output()).doesNotContain("stores nothing");
    }
  }

  /** Kafka calls a partition with no leader a retriable error, for as long as it lasts. */
  @Test
  void aTopicWithNoLeaderHoldsUpNobody(@TempDir Path firstData, @TempDir Path secondData)
      throws IOException {
    try (var survivor = BrokerProcess.start(firstData, Map.of());
        var site = new Site(Map.of("KAFKA_BOOTSTRAP_SERVERS", survivor.address())).withTopics()) {
      Ledger ledger = site.ledger();
      Replica replica = site.start();
      String orphan = site.kafka().resultTopic() + "-orphan";
      try (var doomed = FailoverFaultIT.join(site.admin(), secondData)) {
        var topic = new NewTopic(orphan, Map.of(0, List.of(2)));
        AdminCalls.await(site.admin().createTopics(List.of(topic)).all());
        doomed.kill();
      }

      Entry stuck =
          ledger.send(Ask.quick(1).expecting("FAILED"), header(SPRING_REPLY_TOPIC, orphan));
      ledger.send(CROWD, Ask::quick);

      assertThat(ledger.awaitReply(stuck).text("/error/message")).contains(orphan);
      Ask.oneForEachLane()
          .forEach(ask -> ledger.send(ask.expecting("FAILED"), header(SPRING_REPLY_TOPIC, orphan)));
      ledger.assertSettled();
      assertThat(replica.child().output()).containsOnlyOnce(orphan + " stores nothing");
      assertThat(replica.isLive()).isTrue();
    }
  }

  private static String replyTopic(Site site, Map<String, String> config) {
    return site.createTopic(site.kafka().resultTopic() + "-reply", config);
  }
}
