package dev.clew.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.clew.kafka.LaneId;
import dev.clew.service.Ledger.Entry;
import dev.clew.service.Ledger.Reply;
import dev.clew.service.Ledger.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.junit.jupiter.api.Test;

/**
 * Records that release 0.1.0 left on its request topic and its slow topic. They were copied from a
 * broker that it had run against, and must never be edited.
 */
class StoredRecordsIT {
  private static final String REPLIES = "puzzle-results-stored";

  /** Jackson reads the byte arrays from base64. */
  @SuppressWarnings("ArrayRecordComponent")
  record Stored(
      String topic, byte[] key, byte[] value, Map<String, byte[]> headers, Expected expected) {}

  /** What 0.1.0 itself answered. */
  @SuppressWarnings("ArrayRecordComponent")
  record Expected(
      String topic, Integer partition, byte[] key, Map<String, byte[]> headers, JsonNode result) {}

  @Test
  void areAnsweredWithTheirKeyHeadersAndSource() throws IOException {
    try (var site = new Site().withTopics()) {
      Ledger ledger = site.ledger(site.createTopic(REPLIES, Map.of()));
      List<Stored> records = read();
      List<Entry> sent = records.stream().map(stored -> restore(site, ledger, stored)).toList();
      assertThat(records)
          .extracting(Stored::topic)
          .contains("puzzle-requests", "puzzle-requests-slow");

      site.start("CLEW_REPLY_TOPICS=" + REPLIES);

      for (int i = 0; i < records.size(); i++) {
        Expected expected = records.get(i).expected;
        Reply reply = ledger.awaitReply(sent.get(i));
        assertThat(reply.record().key()).isEqualTo(expected.key);
        assertThat(reply.record().headers())
            .containsExactlyInAnyOrderElementsOf(headers(expected.headers));
        assertThat(reply.json().get("meta")).isEqualTo(expected.result.get("meta"));
        assertThat(reply.record().topic().equals(REPLIES))
            .isEqualTo(expected.topic.equals(REPLIES));
        if (expected.topic.equals(REPLIES)) {
          assertThat(reply.record().partition()).isEqualTo(expected.partition);
        }
      }
      ledger.assertSettled();
      site.awaitNoLag();
    }
  }

  /** The ledger finds a result by its source, which for a forwarded record is the old position. */
  private static Entry restore(Site site, Ledger ledger, Stored stored) {
    JsonNode result = stored.expected.result;
    boolean forwarded = stored.topic.endsWith("-slow");
    String topic = site.kafka().topic(forwarded ? LaneId.SLOW : LaneId.QUICK);
    var record =
        new ProducerRecord<>(topic, null, stored.key, stored.value, headers(stored.headers));
    var verdict =
        new Verdict(
            result.get("id").asText(),
            result.get("status").asText(),
            result.path("length").asInt(-1));
    JsonNode source = result.get("source");
    return forwarded
        ? ledger.sendForwarded(
            record,
            verdict,
            new Ledger.Position(
                source.get("topic").asText(),
                source.get("partition").asInt(),
                source.get("offset").asLong()))
        : ledger.sendRecord(record, verdict);
  }

  private static List<Header> headers(Map<String, byte[]> byName) {
    return byName.entrySet().stream()
        .<Header>map(each -> new RecordHeader(each.getKey(), each.getValue()))
        .toList();
  }

  private static List<Stored> read() throws IOException {
    try (var in = StoredRecordsIT.class.getResourceAsStream("/stored/records-0.1.0.jsonl")) {
      return new ObjectMapper().readerFor(Stored.class).<Stored>readValues(in).readAll();
    }
  }
}
