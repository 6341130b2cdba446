package dev.clew.service;

import static dev.clew.kafka.HeaderNames.SMALLRYE_CORRELATION_ID;
import static dev.clew.kafka.HeaderNames.SMALLRYE_REPLY_PARTITION;
import static dev.clew.kafka.HeaderNames.SMALLRYE_REPLY_TOPIC;
import static dev.clew.kafka.HeaderNames.SPRING_CORRELATION_ID;
import static dev.clew.kafka.HeaderNames.SPRING_REPLY_PARTITION;
import static dev.clew.kafka.HeaderNames.SPRING_REPLY_TOPIC;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.kafka.AdminCalls;
import dev.clew.kafka.HeaderNames;
import dev.clew.kafka.KafkaSettings;
import dev.clew.kafka.LaneId;
import dev.clew.service.Ledger.Entry;
import dev.clew.service.Ledger.Reply;
import dev.clew.service.Ledger.Verdict;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.kafka.requestreply.ReplyingKafkaTemplate;

/** What producers and operators see of one healthy replica. It creates its own topics. */
class ServiceIT {
  private static Site site;
  private static Replica replica;
  private static Ledger ledger;
  private static String replies;
  private static String nestReplies;

  @BeforeAll
  static void start() {
    site = new Site();
    replica =
        site.start(
            "CLEW_PARTITIONS=" + Site.PARTITIONS,
            "CLEW_QUICK_STEPS=1000",
            "KAFKA_PORT=tcp://127.0.0.1:1");
    replies = site.createTopic(site.kafka().requestTopic() + "-replies", Map.of());
    nestReplies = site.createTopic(site.kafka().requestTopic() + ".reply", Map.of());
    ledger = site.ledger(replies, nestReplies);
  }

  @AfterEach
  void everythingIsAnsweredOnceAndCommitted() {
    ledger.assertSettled();
    site.awaitNoLag();
    assertThat(ledger.repeats()).isZero();
  }

  @AfterAll
  static void stop() {
    site.close();
  }

  @Test
  void answersEveryRequest() {
    ledger.send(5000, Ask::quick);
    ledger.send(Ask.openMaze(30));
    ledger.assertSettled();
  }

  @Test
  void everyLaneGivesBackKeyHeadersAndSource() {
    Header[] echoed = {
      new RecordHeader(SPRING_CORRELATION_ID, new byte[] {0, -1, -128, 10}),
      header(SMALLRYE_CORRELATION_ID, "c-1"),
      header("traceparent", "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"),
      header("tracestate", "vendor=1")
    };
    List<Double> before = answeredByLane();
    for (Entry entry :
        toEachLane(ask -> ledger.sendUnder("player-7", ask.and("\"meta\":[7]"), echoed))) {
      Reply reply = ledger.awaitReply(entry);

      assertThat(reply.record().key()).asString(UTF_8).isEqualTo("player-7");
      assertThat(reply.record().headers()).containsExactly(echoed);
      assertThat(reply.text("/source/topic")).isEqualTo(site.kafka().requestTopic());
      assertThat(reply.text("/meta/0")).isEqualTo("7");
    }
    replica.awaitIdle();
    assertThat(answeredByLane()).isEqualTo(before.stream().map(count -> count + 1).toList());
  }

  @Test
  void aValueMayHaveASchemaRegistryPrefix() {
    for (Ask ask : List.of(Ask.quick(100), Ask.medium())) {
      byte[] json = bytes(ask.json("x"));
      byte[] value =
          ByteBuffer.allocate(5 + json.length).put((byte) 0).putInt(123).put(json).array();

      ledger.awaitReply(
          ledger.sendRaw(null, null, value, new Verdict("x", ask.status(), ask.length())));
    }
  }

  @Test
  void aDecimalPartitionRoutesTheResultAsNestJsExpects() {
    for (String partition : List.of("2", "0002")) {
      Entry entry =
          ledger.send(
              Ask.medium(),
              header(SPRING_REPLY_TOPIC, nestReplies),
              header(SPRING_REPLY_PARTITION, partition));

      assertThat(placeOf(entry)).isEqualTo(nestReplies + "/2");
      assertThat(ledger.awaitReply(entry).record().headers())
          .extracting(Header::key)
          .containsExactly("kafka_nest-is-disposed");
    }
  }

  @Test
  void everyPartitionHasACommitThoughItHadNoRecord() {
    await()
        .atMost(Site.PATIENCE)
        .until(
            () ->
                Stream.of(LaneId.values())
                    .allMatch(lane -> site.committed(lane).size() == Site.PARTITIONS));
  }

  @Test
  void waitingAndSolvingAddUpToARequestsAge() {
    long sentAt = System.currentTimeMillis() - 60_000;
    byte[] value = bytes(Ask.slow(300).json("x"));
    var record =
        new ProducerRecord<byte[], byte[]>(site.kafka().requestTopic(), null, sentAt, null, value);

    JsonNode stats =
        ledger
            .awaitReply(ledger.sendRecord(record, new Verdict("x", "TIMEOUT", -1)))
            .json()
            .get("stats");

    double waitMillis = stats.get("waitMicros").asDouble() / 1000;
    assertThat(waitMillis).isGreaterThanOrEqualTo(60_000);
    assertThat(waitMillis + stats.get("solveMicros").asDouble() / 1000)
        .isLessThanOrEqualTo(System.currentTimeMillis() + 1.0 - (double) sentAt);
  }

  @Test
  void aCancelStopsARunningSearchThatTheLogNamesAndSparesALaterRequest() {
    String id = "line\\nbreak";
    Entry running =
        ledger.sendRaw(
            null,
            null,
            bytes(Ask.slow(60_000).json(id)),
            new Verdict("line\nbreak", "CANCELLED", -1));
    Ledger.Position at = running.position().join();
    String named =
        "id=\"line\\u000Abreak\" source=%s:%s:%s kind=knights timeoutMs=60000 lane=slow"
            .formatted(at.topic(), at.partition(), at.offset());
    replica.child().awaitOutput("Search running for over a second: " + named);

    ledger.sendCancelRecord("{\"id\": ");
    ledger.sendCancelRecord("{\"id\": \"*\"}", System.currentTimeMillis() + 600_000);
    ledger.cancel(id);

    assertThat(ledger.awaitReply(running).json().get("lowerBound").asInt()).isPositive();
    replica.child().awaitOutput("CANCELLED: " + named).awaitOutput("the malformed cancel at");
    ledger.awaitReply(
        ledger.sendRaw(null, null, bytes(Ask.quick(0).json(id)), new Verdict(null, "SOLVED", 0)));
  }

  @Test
  void idAndKeyStandInForEachOther() {
    for (Ask ask : List.of(Ask.quick(100), Ask.medium())) {
      byte[] noId = bytes("{" + ask.fields() + "}");
      Verdict anyId = new Verdict(null, ask.status(), ask.length());
      Entry noKey = ledger.sendRaw(null, null, bytes(ask.json("mine")), anyId);
      Entry keyOnly = ledger.sendRaw(null, bytes("key"), noId, anyId);
      Entry neither = ledger.sendRaw(null, null, noId, anyId);

      assertThat(ledger.awaitReply(noKey).record().key()).asString(UTF_8).isEqualTo("mine");
      assertThat(ledger.awaitReply(keyOnly).text("/id")).isEqualTo("key");
      Ledger.Position at = neither.position().join();
      assertThat(ledger.awaitReply(neither).text("/id"))
          .isEqualTo(at.topic() + ":" + at.partition() + ":" + at.offset());
    }
  }

  @Test
  void badInputIsInvalidAndTheNextRequestIsAnswered() {
    String good = Ask.quick(1).json("x");
    Stream.of(
            bytes("{\"id\":"),
            bytes(""),
            new byte[] {'{', '"', -1, -2, '"', ':', '1', '}'},
            bytes(good + " and more"),
            bytes("{\"meta\":" + "[".repeat(100_000)),
            bytes("[]"),
            bytes("{\"puzle\":1}"),
            bytes("{\"puzzle\":{\"type\":\"knights\",\"board\":[\"1\"]}}"))
        .forEach(
            value -> {
              Entry bad =
                  ledger.sendRaw(0, new byte[] {-1}, value, new Verdict(null, "INVALID", -1));
              Entry next = ledger.sendTo(0, Ask.quick(9));

              assertThat(ledger.awaitReply(bad).text("/error/message"))
                  .isNotBlank()
                  .doesNotContain("Exception", "java.", "jackson");
              ledger.awaitReply(next);
            });
  }

  @Test
  void headersThatAreNotOursAreIgnored() {
    Entry entry =
        ledger.send(
            Ask.quick(3),
            new RecordHeader("content-type", null),
            new RecordHeader("traceparent", null),
            header("ce_specversion", "1.0"),
            header("ce_time", "noon"),
            header("__smallrye_generationId", "x"),
            header(HeaderNames.ORIGIN, "elsewhere:1:2:3"));

    assertThat(ledger.awaitReply(entry).record().headers()).isEmpty();
  }

  @Test
  void replyHeadersRouteTheResultInEveryLane() {
    for (Ask ask : Ask.oneForEachLane()) {
      Entry spring =
          ledger.send(ask, header(SPRING_REPLY_TOPIC, replies), number(SPRING_REPLY_PARTITION, 3));
      Entry smallRye =
          ledger.send(
              ask, header(SMALLRYE_REPLY_TOPIC, replies), number(SMALLRYE_REPLY_PARTITION, 1));
      Entry partitionOnly = ledger.send(ask, number(SMALLRYE_REPLY_PARTITION, 2));

      assertThat(placeOf(spring)).isEqualTo(replies + "/3");
      assertThat(placeOf(smallRye)).isEqualTo(replies + "/1");
      assertThat(placeOf(partitionOnly)).isEqualTo(site.kafka().resultTopic() + "/2");
      assertThat(ledger.awaitReply(smallRye).record().headers()).isEmpty();
    }
  }

  @Test
  void ofTwoFrameworksReplyHeadersTheLaterCountsInEveryLane() {
    Header spring = header(SPRING_REPLY_TOPIC, nestReplies);
    Header smallRye = header(SMALLRYE_REPLY_TOPIC, replies);
    for (Entry entry : toEachLane(ask -> ledger.send(ask, smallRye, spring))) {
      assertThat(placeOf(entry)).startsWith(nestReplies + "/");
    }
    assertThat(placeOf(ledger.send(Ask.medium(), spring, smallRye))).startsWith(replies + "/");
  }

  @Test
  void aBadDestinationIsInvalidOnTheResultsTopic() {
    KafkaSettings kafka = site.kafka();
    String missing = kafka.resultTopic() + "-missing";
    Map.of(
            header(SPRING_REPLY_TOPIC, "payments"),
            "may not go",
            header(SPRING_REPLY_TOPIC, kafka.requestTopic()),
            "may not go",
            header(SPRING_REPLY_TOPIC, kafka.resultTopic() + "\n/"),
            "may not go",
            header(SMALLRYE_REPLY_TOPIC, missing),
            "does not exist",
            new RecordHeader(SMALLRYE_REPLY_TOPIC, null),
            "no value",
            new RecordHeader(SPRING_CORRELATION_ID, null),
            "no value",
            header(SPRING_REPLY_PARTITION, "two"),
            "four bytes",
            number(SPRING_REPLY_PARTITION, -1),
            "partitions 0 to 3",
            number(SMALLRYE_REPLY_PARTITION, 4),
            "partitions 0 to 3")
        .forEach(
            (header, cause) -> {
              Reply reply =
                  ledger.awaitReply(ledger.send(Ask.quick(5).expecting("INVALID"), header));

              assertThat(reply.record().topic()).isEqualTo(kafka.resultTopic());
              assertThat(reply.text("/error/field")).isEqualTo("headers." + header.key());
              assertThat(reply.text("/error/message")).contains(cause);
            });
    assertThat(AdminCalls.await(site.admin().listTopics().names())).doesNotContain(missing);
  }

  @Test
  void springsReplyingKafkaTemplateCompletesARequest() throws Exception {
    Map<String, Object> consumer = site.kafka().consumer(Map.of());
    consumer.put("auto.offset.reset", "earliest");
    var listening =
        new ContainerProperties(site.createTopic(site.kafka().resultTopic() + "-spring", Map.of()));
    listening.setGroupId(site.kafka().group() + "-spring");
    var producers =
        new DefaultKafkaProducerFactory<>(
            site.kafka().producer(Map.of()), new StringSerializer(), new StringSerializer());
    var consumers =
        new DefaultKafkaConsumerFactory<>(
            consumer, new StringDeserializer(), new StringDeserializer());
    var template =
        new ReplyingKafkaTemplate<>(
            producers, new KafkaMessageListenerContainer<>(consumers, listening));
    template.start();
    try {
      var request =
          new ProducerRecord<String, String>(site.kafka().requestTopic(), Ask.quick(1).json("s"));

      assertThat(template.sendAndReceive(request, Site.PATIENCE).get().value())
          .startsWith("{\"id\":\"s\",\"status\":\"SOLVED\",\"length\":1,");
    } finally {
      template.stop();
      producers.destroy();
    }
  }

  @Test
  void anExpiredRequestIsNotSearched() {
    Entry entry = ledger.send(Ask.slow(60_000).and("\"expiresAt\":\"2001-01-01T00:00:00Z\""));

    assertThat(ledger.awaitReply(entry).text("/stats/expanded")).isEqualTo("0");
  }

  @Test
  void theLongestPathOfALargeMazeArrives() {
    Reply reply = ledger.awaitReply(ledger.send(Ask.windingMaze(1000)));

    assertThat(reply.json().get("moves")).hasSize(500_499);
    assertThat(reply.record().value().length).isGreaterThan(1 << 20);
  }

  @Test
  void metricsCountWhatWasAnsweredUnderFixedLabels() {
    String[] solved = {"puzzle=knights", "algorithm=auto", "status=SOLVED"};
    double solvedBefore = replica.metric("clew_requests_total", solved);
    double timedBefore = replica.metric("clew_solve_duration_seconds_count", "puzzle=knights");
    double forwardedBefore = replica.metric("clew_forwarded_total");

    ledger.send(10, Ask::quick);
    ledger.send(Ask.slow(400));
    ledger.send(new Ask("\"puzzle\":{\"type\":\"my-own-text\"}", "INVALID", -1));
    ledger.assertSettled();
    replica.awaitIdle();

    assertThat(replica.metric("clew_requests_total", solved)).isEqualTo(solvedBefore + 10);
    assertThat(replica.metric("clew_solve_duration_seconds_count", "puzzle=knights"))
        .isEqualTo(timedBefore + 11);
    assertThat(replica.metric("clew_forwarded_total")).isEqualTo(forwardedBefore + 1);
    assertThat(replica.metric("clew_end_to_end_duration_seconds_count"))
        .isEqualTo(replica.metric("clew_requests_total"));
    assertThat(replica.metric("clew_wait_duration_seconds_count", "lane=short")).isPositive();
    assertThat(replica.metric("clew_states_expanded_total", "puzzle=knights")).isPositive();
    assertThat(replica.metric("clew_oldest_unanswered_age_seconds")).isZero();
    assertThat(replica.metric("clew_send_failures_total")).isZero();
    assertThat(replica.metrics())
        .contains("le=\"1.0E-6\"", "le=\"60.0\"")
        .doesNotContain("my-own-text");
    await().atMost(Site.PATIENCE).until(() -> replica.metric("clew_lag_records") == 0);
  }

  private static List<Entry> toEachLane(Function<Ask, Entry> send) {
    return Ask.oneForEachLane().stream().map(send).toList();
  }

  private static List<Double> answeredByLane() {
    return Stream.of(LaneId.values())
        .map(
            lane ->
                replica.metric("clew_end_to_end_duration_seconds_count", "lane=" + lane.label()))
        .toList();
  }

  private static String placeOf(Entry entry) {
    var record = ledger.awaitReply(entry).record();
    return record.topic() + "/" + record.partition();
  }

  static Header header(String name, String value) {
    return new RecordHeader(name, bytes(value));
  }

  private static Header number(String name, int value) {
    return new RecordHeader(name, ByteBuffer.allocate(4).putInt(value).array());
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }
}
