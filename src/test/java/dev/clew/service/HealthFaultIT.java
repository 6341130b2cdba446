package dev.clew.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.clew.service.Ledger.Entry;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A replica that cannot work does not look healthy, and one that works does not look stuck. */
class HealthFaultIT {
  @AutoClose private final Site site = new Site().withTopics();
  private final Ledger ledger = site.ledger();

  @Test
  void aReplicaThatIsFencedOutOfItsGroupExits() {
    Replica first = site.start("KAFKA_GROUP_INSTANCE_ID=twin");

    Replica second = site.launch("KAFKA_GROUP_INSTANCE_ID=twin");

    assertThat(first.child().awaitExit()).isEqualTo(1);
    assertThat(first.child().output()).contains("lane cannot read", "group.instance.id");
    second.awaitReady();
    Ask.oneForEachLane().forEach(ledger::send);
    ledger.assertSettled();
  }

  @Test
  void aSearchThatIsLongerThanTheStallLimitIsNotAStall() {
    Replica replica = site.start("CLEW_STALL_MS=2000");
    Entry longSearch = ledger.send(Ask.slow(7000));

    await()
        .atMost(Site.PATIENCE)
        .failFast(() -> !replica.isLive())
        .until(() -> ledger.isAnswered(longSearch));
  }

  /** Kafka's client unpacks a record whole, before the service can refuse it. */
  @Test
  void aRecordThatIsLargerThanTheHeapEndsTheProcess() {
    Replica replica = site.start("CLEW_JAVA_OPTS=-Xmx128m -XX:-ExitOnOutOfMemoryError");
    String room = Integer.toString(160 << 20);
    var large = Map.of("compression.type", "gzip", "max.request.size", room, "buffer.memory", room);

    try (var producer = Ledger.producer(site.kafka(), large)) {
      var unused =
          producer.send(new ProducerRecord<>(site.kafka().requestTopic(), new byte[140 << 20]));
    }

    assertThat(replica.child().awaitExit()).isEqualTo(1);
    assertThat(replica.child().output()).contains("OutOfMemoryError");
  }
}
