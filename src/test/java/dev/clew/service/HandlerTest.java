package dev.clew.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.solve.Solver;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.prometheus.client.CollectorRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.MockProducer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.junit.jupiter.api.Test;

/** No request can make the packaged solver throw, so this one is broken: it has no tables. */
class HandlerTest {
  @Test
  void aSearchThatThrowsIsFailedAndHarmsNothingElse() {
    Settings settings = Settings.from(Map.of("KAFKA_BOOTSTRAP_SERVERS", "127.0.0.1:1")::get);
    var producer =
        new MockProducer<>(true, null, new ByteArraySerializer(), new ByteArraySerializer());
    var registry = new SimpleMeterRegistry();
    var metrics = new Metrics(registry, new CollectorRegistry());
    var routes = new Routes(settings, null);
    var outbox =
        new Outbox(
            settings.kafka(), new Sender(producer, producer, producer, metrics), routes, metrics);
    var handler =
        new Handler(settings, new Solver(settings.limits(), null), routes, outbox, metrics);
    List<Batch> ended = new ArrayList<>();
    var records = List.of(record(0, Ask.quick(1)), record(1, Ask.openMaze(3)));
    var batch = new Batch(Speed.QUICK, new Claim(0), records, ended::add);

    handler.handle(List.of(batch.nextJobs().get(0), batch.nextJobs().get(0)), Runnable::run);

    assertThat(producer.history())
        .map(result -> new String(result.value(), UTF_8))
        .satisfiesExactly(
            first -> assertThat(first).contains("\"FAILED\"").doesNotContain("Exception"),
            second -> assertThat(second).contains("\"SOLVED\""));
    assertThat(ended).singleElement().matches(Batch::isAnswered);
    assertThat(registry.get("clew.requests").counters())
        .filteredOn(counter -> counter.count() > 0)
        .map(counter -> counter.getId().getTag("status"))
        .containsExactlyInAnyOrder("FAILED", "SOLVED");
  }

  private static ConsumerRecord<byte[], byte[]> record(long offset, Ask ask) {
    return new ConsumerRecord<>("requests", 0, offset, null, ask.json("x").getBytes(UTF_8));
  }
}
