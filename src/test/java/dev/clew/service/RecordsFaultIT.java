package dev.clew.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.clew.kafka.AdminCalls;
import dev.clew.kafka.KafkaSettings;
import dev.clew.kafka.LaneId;
import dev.clew.service.Ledger.Entry;
import dev.clew.service.Ledger.Reply;
import dev.clew.service.Ledger.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Records that could hold a partition up for good. */
class RecordsFaultIT {
  private static final Map<String, String> SMALL_RECORDS = Map.of("max.message.bytes", "2000");

  @AutoClose private final Site site = new Site();
  private final KafkaSettings kafka = site.kafka();

  @Test
  void aTombstoneAnEmptyValueOrBrokenJsonAtTheEndLeavesNoLag() {
    Ledger ledger = site.withTopics().ledger();
    site.start();
    Verdict invalid = new Verdict(null, "INVALID", -1);
    ledger.send(100, Ask::quick);
    ledger.sendRaw(1, null, new byte[0], invalid);
    ledger.sendRaw(2, null, "{\"puzzle\":".getBytes(UTF_8), invalid);
    ledger.sendTombstone(0);

    site.awaitNoLag();
    ledger.assertSettled();
    assertThat(site.size(kafka.resultTopic())).isEqualTo(102);
  }

  @Test
  void aDeletedRequestTopicIsNamedAndReadAgainOnceItIsBack() {
    Replica replica = site.withTopics().start();
    Ledger ledger = site.ledger();
    ledger.send(100, Ask::quick);
    ledger.assertSettled();
    site.awaitNoLag();

    AdminCalls.await(site.admin().deleteTopics(List.of(kafka.requestTopic())).all());

    replica.child().awaitOutput("The topic " + kafka.requestTopic() + " is gone");
    await().atMost(Site.PATIENCE).until(() -> !replica.isReady());
    assertThat(replica.isLive()).isTrue();

    site.createTopic(kafka.requestTopic(), Map.of());

    // More than before, so that reading on from the old offsets would skip some.
    ledger.send(1000, Ask::quick);
    // The ledger goes by offsets, which have begun again.
    await().atMost(Site.PATIENCE).until(() -> site.size(kafka.resultTopic()) >= 1100);
    replica.awaitReady();
  }

  @Test
  void abortedRequestsGetNoResultAndStallNothing() {
    Ledger ledger = site.withTopics().ledger();
    Replica replica = site.start();
    try (var producer = Ledger.producer(kafka, Map.of("transactional.id", kafka.group()))) {
      producer.initTransactions();
      for (int round = 0; round < 5; round++) {
        producer.beginTransaction();
        for (int partition = 0; partition < Site.PARTITIONS; partition++) {
          byte[] value = Ask.quick(round).json("aborted").getBytes(UTF_8);
          var unused =
              producer.send(new ProducerRecord<>(kafka.requestTopic(), partition, null, value));
        }
        producer.flush();
        producer.abortTransaction();

        producer.beginTransaction();
        ledger.sendInBulk(producer, Ask.quick(round));
        ledger.sendInBulk(producer, Ask.slow(200));
        producer.commitTransaction();
      }
    }
    for (int partition = 0; partition < Site.PARTITIONS; partition++) {
      ledger.sendTo(partition, Ask.quick(partition));
    }
    ledger.flush();

    site.awaitNoLag();
    replica.awaitIdle();
    ledger.assertSettled();
    assertThat(site.size(kafka.resultTopic())).isEqualTo(14);
  }

  @Test
  void whatIsTooLargeForItsTopicGetsAShortFailedAndTheOthersFlow() {
    kafka
        .topics()
        .forEach(
            topic ->
                site.createTopic(
                    topic, topic.equals(kafka.requestTopic()) ? Map.of() : SMALL_RECORDS));
    Ledger ledger = site.ledger();
    Replica replica = site.start();
    String noise =
        new Random(1)
            .ints(20_000, 'a', 'z')
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    String meta = "\"meta\":\"" + noise + "\"";

    ledger.send(300, Ask::quick);
    Entry largeResult = ledger.sendUnder("k", Ask.quick(1).and(meta).expecting("FAILED"));
    Entry largeKey = ledger.sendUnder(noise, Ask.quick(1).expecting("FAILED"));
    Entry largeAndSlow = ledger.send(Ask.slow(60_000).and(meta).expecting("FAILED"));
    ledger.send(300, Ask::quick);

    Reply reply = ledger.awaitReply(largeResult);
    assertThat(reply.record().key()).asString(UTF_8).isEqualTo("k");
    assertThat(reply.text("/error/message")).contains("larger than Kafka takes", "1 moves");
    assertThat(ledger.awaitReply(largeKey).record().key()).hasSizeLessThan(100);
    assertThat(ledger.awaitReply(largeAndSlow).text("/error/message"))
        .contains(kafka.topic(LaneId.MEDIUM));
    ledger.assertSettled();
    site.awaitNoLag();
    assertThat(replica.metric("clew_send_failures_total", "cause=too_large")).isEqualTo(3);
  }
}
