package dev.clew.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.kafka.LaneId;
import dev.clew.solve.kinds.Kinds;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A worker's path from a record to a record, with a list in place of the broker. */
class RequestHandlerTest {
  private final WorkerRig worker = new WorkerRig();

  /** No request can make the packaged solver throw, so this one is broken: it has no tables. */
  @Test
  void aSearchThatThrowsIsFailedAndHarmsNothingElse() {
    worker.handle(null, LaneId.QUICK, Ask.quick(1).json("x"), Ask.openMaze(3).json("y"));

    assertThat(worker.results())
        .satisfiesExactly(
            first -> assertThat(first).contains("\"FAILED\"").doesNotContain("Exception"),
            second -> assertThat(second).contains("\"SOLVED\""));
    assertThat(worker.window.records()).isZero();
    assertThat(worker.registry.get("clew.requests").counters())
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
    worker.handle(worker.tables(), LaneId.QUICK, Ask.medium().json("loads the classes"));
    worker.written.clear();
    String expiry = "\"expiresAt\":\"" + Instant.now().plusSeconds(secondsLeft) + "\"";

    worker.handle(worker.tables(), from, Ask.slow(timeoutMs).and(expiry).json("x"));

    assertThat(worker.written)
        .singleElement()
        .returns("puzzle-requests-" + to, ProducerRecord::topic);
  }

  @Test
  void whatAPreemptedSearchHasFoundIsNotItsResult() {
    worker.handle(
        worker.tables(), LaneId.MEDIUM, Ask.slow(60_000).and("\"optimal\":false").json("x"));

    assertThat(worker.written)
        .singleElement()
        .returns("puzzle-requests-slow", ProducerRecord::topic);
  }

  @Test
  void aCancelledRequestIsAnsweredUnsearchedInEveryLane() {
    worker.cancellations.add("x*", Long.MAX_VALUE);

    Stream.of(LaneId.values())
        .forEach(lane -> worker.handle(worker.tables(), lane, Ask.slow(60_000).json("x1")));

    assertThat(worker.results())
        .hasSize(4)
        .allSatisfy(result -> assertThat(result).contains("\"CANCELLED\"", "\"expanded\":0"));
  }

  @Test
  void theWarmUpHasASoundRequestOfEveryKind() {
    List<String> samples = WarmUp.samples();

    worker.handle(worker.tables(), LaneId.SLOW, samples.toArray(String[]::new));

    assertThat(worker.results())
        .hasSameSizeAs(samples)
        .noneMatch(result -> result.contains("\"error\""));
    assertThat(Kinds.names())
        .allMatch(kind -> samples.stream().anyMatch(json -> json.contains('"' + kind + '"')));
  }
}
