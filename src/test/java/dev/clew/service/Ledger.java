package dev.clew.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.clew.kafka.KafkaSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/**
 * Every request that a test sent, against every result that came. The two are matched by the
 * result's {@code source}, so a result that names the wrong request counts as wrong.
 */
public final class Ledger implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String BULK = "bulk-";

  /** A request as it was sent, and the answer that it must get. */
  record Entry(Verdict expected, CompletableFuture<Position> position) {}

  record Position(String topic, int partition, long offset) {}

  record Verdict(String id, String status, int length) {}

  /** A whole result. Those of requests sent in bulk are not kept so. */
  record Reply(ConsumerRecord<byte[], byte[]> record, JsonNode json) {
    String text(String pointer) {
      return json.at(pointer).asText();
    }
  }

  private final KafkaSettings kafka;
  private final KafkaProducer<byte[], byte[]> producer;
  private final Queue<Entry> entries = new ConcurrentLinkedQueue<>();
  private final Map<Position, Verdict> verdicts = new ConcurrentHashMap<>();
  private final Map<Position, Reply> replies = new ConcurrentHashMap<>();
  private final Queue<String> contradictions = new ConcurrentLinkedQueue<>();
  private final AtomicInteger ids = new AtomicInteger();
  private final AtomicInteger repeats = new AtomicInteger();
  private final CompletableFuture<Void> reader;
  private volatile boolean closed;

  Ledger(KafkaSettings kafka, List<String> replyTopics) {
    this.kafka = kafka;
    producer = producer(kafka, Map.of());
    List<TopicPartition> partitions =
        Stream.concat(Stream.of(kafka.resultTopic()), replyTopics.stream())
            .flatMap(topic -> Site.partitions(topic).stream())
            .toList();
    reader = CompletableFuture.runAsync(() -> read(partitions), task -> new Thread(task).start());
  }

  static KafkaProducer<byte[], byte[]> producer(KafkaSettings kafka, Map<String, String> more) {
    Map<String, Object> properties = kafka.producer(Map.of());
    properties.put("max.request.size", 8 << 20);
    properties.put("max.block.ms", Site.PATIENCE.toMillis());
    properties.put("delivery.timeout.ms", (int) Site.PATIENCE.toMillis());
    properties.putAll(more);
    return new KafkaProducer<>(properties, new ByteArraySerializer(), new ByteArraySerializer());
  }

  /** Sends so many requests, each under its id as the key. */
  public void send(int count, IntFunction<Ask> asks) {
    for (int i = 0; i < count; i++) {
      sendInBulk(producer, asks.apply(i));
    }
  }

  Entry send(Ask ask, Header... headers) {
    return send(producer, "single-", ask, null, null, List.of(headers));
  }

  Entry sendUnder(String key, Ask ask, Header... headers) {
    return send(producer, "single-", ask, null, key, List.of(headers));
  }

  Entry sendTo(int partition, Ask ask) {
    return send(producer, "single-", ask, partition, null, List.of());
  }

  void sendInBulk(KafkaProducer<byte[], byte[]> by, Ask ask) {
    send(by, BULK, ask, null, null, List.of());
  }

  /** Sends any bytes. A null id is not checked. */
  Entry sendRaw(Integer partition, byte[] key, byte[] value, Verdict expected) {
    return enter(
        producer, new ProducerRecord<>(kafka.requestTopic(), partition, key, value), expected);
  }

  Entry sendAs(String id, Ask ask) {
    return sendRaw(
        null, null, ask.json(id).getBytes(UTF_8), new Verdict(id, ask.status(), ask.length()));
  }

  Entry sendRecord(ProducerRecord<byte[], byte[]> record, Verdict expected) {
    return enter(producer, record, expected);
  }

  /** Sends a record as a lane would forward it. Its result must name the first position. */
  Entry sendForwarded(ProducerRecord<byte[], byte[]> record, Verdict expected, Position origin) {
    var entry = new Entry(expected, CompletableFuture.completedFuture(origin));
    entries.add(entry);
    var unused = producer.send(record);
    return entry;
  }

  /** Cancels what has been sent so far, and returns once the broker has the cancel. */
  public void cancel(String id) {
    long sent = System.currentTimeMillis();
    await().pollInterval(Duration.ofMillis(1)).until(() -> System.currentTimeMillis() > sent);
    sendCancelRecord("{\"id\":\"" + id + "\"}");
    producer.flush();
  }

  void sendCancelRecord(String value, long timestamp) {
    var unused =
        producer.send(
            new ProducerRecord<>(
                kafka.cancelTopic(), null, timestamp, null, value.getBytes(UTF_8)));
  }

  void sendCancelRecord(String value) {
    var unused = producer.send(new ProducerRecord<>(kafka.cancelTopic(), value.getBytes(UTF_8)));
  }

  /** Sends a record that must get no result. */
  void sendTombstone(int partition) {
    entries.remove(sendRaw(partition, new byte[] {1}, null, null));
    producer.flush();
  }

  /** Waits until the broker has every request. */
  public void flush() {
    producer.flush();
  }

  Reply awaitReply(Entry entry) {
    Position position = entry.position().join();
    await("a result for " + position)
        .atMost(Site.PATIENCE)
        .until(() -> verdicts.containsKey(position));
    assertThat(wrong(entry)).isNull();
    return replies.get(position);
  }

  boolean isAnswered(Entry entry) {
    return verdicts.containsKey(entry.position().join());
  }

  int answered() {
    return verdicts.size();
  }

  int repeats() {
    return repeats.get();
  }

  /** Waits for every result, and checks that none is lost, none wrong and none unasked for. */
  public void assertSettled() {
    int asked = entries.size();
    await(asked + " results")
        .atMost(Site.PATIENCE.multipliedBy(2))
        .failFast(reader::isDone)
        .untilAsserted(() -> assertThat(answered()).isGreaterThanOrEqualTo(asked));
    List<String> faults = new ArrayList<>(contradictions);
    entries.stream().map(this::wrong).filter(fault -> fault != null).limit(10).forEach(faults::add);
    assertThat(faults).isEmpty();
    assertThat(answered()).isEqualTo(asked);
  }

  @Override
  public void close() {
    closed = true;
    producer.close(Duration.ZERO);
    reader.join();
  }

  private Entry send(
      KafkaProducer<byte[], byte[]> by,
      String prefix,
      Ask ask,
      Integer partition,
      String key,
      List<Header> headers) {
    String id = prefix + ids.getAndIncrement();
    byte[] keyBytes = (key == null ? id : key).getBytes(UTF_8);
    byte[] value = ask.json(id).getBytes(UTF_8);
    var record = new ProducerRecord<>(kafka.requestTopic(), partition, keyBytes, value, headers);
    return enter(by, record, new Verdict(id, ask.status(), ask.length()));
  }

  Entry enter(
      KafkaProducer<byte[], byte[]> by, ProducerRecord<byte[], byte[]> record, Verdict expected) {
    var entry = new Entry(expected, new CompletableFuture<>());
    entries.add(entry);
    var unused =
        by.send(
            record,
            (stored, failure) -> {
              if (failure == null) {
                entry.position.complete(
                    new Position(stored.topic(), stored.partition(), stored.offset()));
              } else {
                entry.position.completeExceptionally(failure);
              }
            });
    return entry;
  }

  private String wrong(Entry entry) {
    Verdict expected = entry.expected();
    Verdict got = verdicts.get(entry.position().join());
    boolean right =
        got != null
            && (expected.id() == null || expected.id().equals(got.id()))
            && expected.status().equals(got.status())
            && expected.length() == got.length();
    return right ? null : "expected %s, got %s %s".formatted(expected, got, errorOf(entry));
  }

  private String errorOf(Entry entry) {
    Reply reply = replies.get(entry.position().join());
    return reply == null ? "" : reply.text("/error/message");
  }

  private void read(List<TopicPartition> partitions) {
    Map<String, Object> properties = kafka.consumer(Map.of());
    properties.put("auto.offset.reset", "earliest");
    properties.put("allow.auto.create.topics", false);
    properties.put("max.poll.records", 200);
    var consumer =
        new KafkaConsumer<>(properties, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    try {
      consumer.assign(partitions);
      while (!closed) {
        consumer.poll(Duration.ofMillis(100)).forEach(this::note);
      }
    } finally {
      consumer.close(CloseOptions.timeout(Duration.ZERO));
    }
  }

  private void note(ConsumerRecord<byte[], byte[]> record) {
    try {
      JsonNode json = JSON.readTree(record.value());
      Position source = JSON.treeToValue(json.get("source"), Position.class);
      var verdict =
          new Verdict(
              json.get("id").asText(), json.get("status").asText(), json.path("length").asInt(-1));
      if (!verdict.id().startsWith(BULK)) {
        replies.putIfAbsent(source, new Reply(record, json));
      }
      Verdict earlier = verdicts.putIfAbsent(source, verdict);
      if (earlier != null) {
        repeats.incrementAndGet();
        if (!earlier.equals(verdict)) {
          contradictions.add("first " + earlier + ", then " + verdict);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
