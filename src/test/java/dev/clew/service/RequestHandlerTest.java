package dev.clew.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.kafka.LaneId;
import dev.clew.service.cancel.Cancellations;
import dev.clew.service.health.Supervisor;
import dev.clew.service.metrics.Metrics;
import dev.clew.service.offsets.OffsetWindow;
import dev.clew.service.reply.CircuitBreaker;
import dev.clew.service.reply.Outbox;
import dev.clew.service.reply.ProducerProfile;
import dev.clew.service.reply.RecordWriter;
import dev.clew.service.reply.Retries;
import dev.clew.service.reply.Router;
import dev.clew.solve.Solver;
import dev.clew.solve.kinds.Kinds;
import dev.clew.tables.Tables;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.prometheus.client.CollectorRegistry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A worker's path from a record to a record, with a list in place of the broker. */
class RequestHandlerTest {
  private static final TopicPartition PARTITION = new TopicPartition("puzzle-requests", 0);

  private final Settings settings =
      Settings.from(Map.of("KAFKA_BOOTSTRAP_SERVERS", "127.0.0.1:1", "CLEW_MEDIUM_MS", "10")::get);
  private final List<ProducerRecord<byte[], byte[]>> written = new ArrayList<>();
  private final SimpleMeterRegistry registry = new SimpleMeterRegistry();
  private final Cancellations cancellations = new Cancellations();
  private final OffsetWindow window = new OffsetWindow(100, () -> {});

  /** No request can make the packaged solver throw, so this one is broken: it has no tables. */
  @Test
  void aSearchThatThrowsIsFailedAndHarmsNothingElse() {
    handle(null, LaneId.QUICK, Ask.quick(1).json("x"), Ask.openMaze(3).json("y"));

    assertThat(results())
        .satisfiesExactly(
            first -> assertThat(first).contains("\"FAILED\"").doesNotContain("Exception"),
            second -> assertThat(second).contains("\"SOLVED\""));
    assertThat(window.records()).isZero();
    assertThat(registry.get("clew.requests").counters())
        .filteredOn(counter -> counter.count() > 0)
        .map(counter -> counter.getId().getTag("status"))
        .containsExactlyInAnyOrder("FAILED", "SOLVED");
  }

  @ParameterizedTest
  @CsvSource({
    "QUICK, 1000, 60, short",
    "QUICK, 1001, 60, medium",
    "QUICK, 60000, 1, short",
    "MEDIUM, 60000, 60, slow",
    "MEDIUM, 60000, 1, short"
  })
  void theNextLaneDependsOnTheTimeThatARequestAllows(
      LaneId from, int timeoutMs, int secondsLeft, String to) {
    handle(tables(), LaneId.QUICK, Ask.medium().json("loads the classes"));
    written.clear();
    String expiry = "\"expiresAt\":\"" + Instant.now().plusSeconds(secondsLeft) + "\"";

    handle(tables(), from, Ask.slow(timeoutMs).and(expiry).json("x"));

    assertThat(written).singleElement().returns("puzzle-requests-" + to, ProducerRecord::topic);
  }

  @Test
  void whatAPreemptedSearchHasFoundIsNotItsResult() {
    handle(tables(), LaneId.MEDIUM, Ask.slow(60_000).and("\"optimal\":false").json("x"));

    assertThat(written).singleElement().returns("puzzle-requests-slow", ProducerRecord::topic);
  }

  @Test
  void aCancelledRequestIsAnsweredUnsearchedInEveryLane() {
    cancellations.add("x*", Long.MAX_VALUE);

    Stream.of(LaneId.values()).forEach(lane -> handle(tables(), lane, Ask.slow(60_000).json("x1")));

    assertThat(results())
        .hasSize(4)
        .allSatisfy(result -> assertThat(result).contains("\"CANCELLED\"", "\"expanded\":0"));
  }

  @Test
  void theWarmUpHasASoundRequestOfEveryKind() {
    List<String> samples = WarmUp.samples();

    handle(tables(), LaneId.SLOW, samples.toArray(String[]::new));

    assertThat(results()).hasSameSizeAs(samples).noneMatch(result -> result.contains("\"error\""));
    assertThat(Kinds.names())
        .allMatch(kind -> samples.stream().anyMatch(json -> json.contains('"' + kind + '"')));
  }

  private List<String> results() {
    return written.stream().map(record -> new String(record.value(), UTF_8)).toList();
  }

  private Tables tables() {
    return new Tables(Tables.defaultFolder(), settings.limits().tableBytes(), new TableLog());
  }

  private void handle(Tables tables, LaneId lane, String... requests) {
    var supervisor = new Supervisor();
    var metrics = new Metrics(registry, new CollectorRegistry());
    var router = new Router("puzzle-results", new ProducerProfile(false, 0), topic -> false, null);
    var retries = new Retries(supervisor, metrics);
    var outbox =
        new Outbox(settings.kafka(), new ToList(), router, new CircuitBreaker(), retries, metrics);
    var solver = new Solver(settings.limits(), tables);
    var policy =
        LanePolicy.all(1).stream().filter(each -> each.id() == lane).findAny().orElseThrow();
    var workers = new Workers(1, supervisor.threads("unused"));
    var records =
        Stream.of(requests)
            .map(
                json ->
                    new ConsumerRecord<byte[], byte[]>(
                        PARTITION.topic(), 0, 0, null, json.getBytes(UTF_8)))
            .toList();
    window.assign(PARTITION, 0, OptionalLong.empty());
    new RequestHandler(settings.limits(), solver, router, outbox, metrics)
        .handle(
            new LaneContext(policy, settings, workers, cancellations),
            window.add(PARTITION, 0, records, 0, 0));
    workers.shutDown();
  }

  private final class ToList implements RecordWriter {
    @Override
    public void write(
        ProducerRecord<byte[], byte[]> record, ProducerProfile profile, Callback callback) {
      written.add(record);
      callback.onCompletion(null, null);
    }

    @Override
    public int partitionsOf(String topic, ProducerProfile profile) {
      return 1;
    }
  }
}
