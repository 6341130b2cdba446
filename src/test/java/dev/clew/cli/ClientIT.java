package dev.clew.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.clew.broker.Loopback;
import dev.clew.deploy.Deployed;
import dev.clew.service.Ask;
import dev.clew.service.Replica;
import dev.clew.service.Site;
import dev.clew.testing.Child;
import dev.clew.testing.Product;
import dev.clew.testing.Product.Run;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** {@code clew send} and {@code clew load}, against the service. */
class ClientIT {
  private static final String MAZE =
      "\"puzzle\": {\"type\": \"maze\", \"grid\": [\"S.#\", \"..G\"]}";

  private static Site site;
  private static Replica service;

  @BeforeAll
  static void serve() {
    site = new Site();
    service = site.start();
  }

  @AfterAll
  static void stop() {
    site.close();
  }

  @Test
  void sendPrintsWhatSolveDoesInTheSameOrder() {
    String slowFirst =
        """
        {"id": "slow", "algorithm": "bfs", "puzzle": {"type": "tiles", "board": [[8,6,7],[2,5,4],[3,0,1]]}}
        {"id": "twice", "meta": {"é": [1.50, null]}, %1$s}
        {"id": "twice", "maxMoves": 2, %1$s}

        {"id": 7, "played": ["R"], %1$s}
        {"puzzle": oops}
        {"id": "wrong", "colour": 1, %1$s}
        {"puzzle": {"type": "maze", "grid": ["S?G"]}}
        """
            .formatted(MAZE);
    // More than send lets run ahead.
    String input = slowFirst + ("{" + MAZE + "}\n").repeat(20_000);

    Run sent = Product.run(site.environment(), input, "send");
    Run solved = Product.run(Map.of(), input, "solve");

    assertThat(sent.err()).isEmpty();
    assertThat(withoutWhatVaries(sent.out()))
        .hasLineCount(20_007)
        .isEqualTo(withoutWhatVaries(solved.out()));
    assertThat(sent.status()).isEqualTo(solved.status()).isEqualTo(1);
  }

  @Test
  void sendPrintsAJudgesOutput() {
    assertThat(Product.run(site.environment(), "283104765\n", "send", "--format=p1379"))
        .isEqualTo(new Run(0, "4\n", ""));
  }

  @Test
  void aRequestTooLargeForTheTopicIsInvalidAndTheNextIsAnswered() {
    String rows =
        IntStream.range(0, 1100)
            .mapToObj(row -> '"' + ".".repeat(1100) + '"')
            .collect(joining(","));
    String input =
        "{\"puzzle\": {\"type\": \"maze\", \"grid\": [%s]}}\n{%s}\n".formatted(rows, MAZE);

    Run run = Product.run(site.environment(), input, "send");

    assertThat(run.out().lines())
        .satisfiesExactly(
            large -> assertThat(large).contains("\"id\":\"1\"", "INVALID", "max.message.bytes"),
            small -> assertThat(small).contains("\"id\":\"2\"", "SOLVED"));
  }

  @Test
  void cancelStopsARunningSearchAndSparesALaterRequest() {
    String clew = Product.home().resolve("bin/clew").toString();
    String endless = Ask.slow(60_000).json("team-\\\"a\\\"-1");
    try (Child send = Child.start(List.of(clew, "send"), site.environment(), endless)) {
      service.child().awaitOutput("Search running for over a second");

      Run cancel = Product.run(site.environment(), "", "cancel", "team-\"a\"-*");

      assertThat(cancel.out()).contains("Sent a cancel", site.kafka().cancelTopic());
      assertThat(send.awaitExit()).isZero();
      assertThat(send.out()).contains("\"CANCELLED\"");
    }
    String later = Ask.quick(1).json("team-\\\"a\\\"-1");
    assertThat(Product.run(site.environment(), later, "send").out()).contains("\"SOLVED\"");
  }

  @Test
  void cancelNamesAMissingTopic() {
    Run run = Product.run(site.environment("CLEW_REQUEST_TOPIC=mistyped"), "", "cancel", "1");
    assertFailed(run, "has no topic mistyped-cancel");
  }

  @Test
  void loadAccountsForEveryRequest() {
    Run run = Product.run(site.environment(), "", "load", "--rate=300", "--seconds=1");

    assertThat(run.out())
        .contains("300 sent, 300 answered, 0 missing, 0 repeated", "p99", "waiting")
        .contains("\nmaze ", "\nknights ", "\ntiles ", "\npieces ");
    assertThat(run.err()).isEmpty();
    assertThat(run.status()).isZero();
  }

  @Test
  void loadGivesItsFiguresSoFarWhenItIsStopped() {
    long before = site.size(site.kafka().resultTopic());
    try (Child load = Product.start(site.environment(), "load", "--rate=50", "--seconds=100")) {
      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> site.size(site.kafka().resultTopic()) > before);

      load.terminate();

      assertThat(load.out()).containsPattern("Requests +[1-9]\\d* sent").contains("Throughput");
    }
  }

  @Test
  void loadCountsWhatIsMissing() {
    try (Site unserved = new Site().withTopics()) {
      Run run =
          Product.run(unserved.environment(), "", "load", "--rate=5", "--seconds=1", "--wait=1");
      assertThat(run.out()).containsPattern("([1-5]) sent, 0 answered, \\1 missing");
      assertFailed(run, "No result on");
    }
  }

  @Test
  void saysThatNoServiceIsReading() {
    try (Site unserved = new Site().withTopics()) {
      assertFailed(send(unserved.environment()), "No service is reading");
    }
  }

  @Test
  void namesAMissingTopic() {
    assertFailed(send(site.environment("CLEW_REQUEST_TOPIC=mistyped")), "has no topic mistyped");
  }

  @Test
  void namesABrokerThatIsNotThere() {
    String nobody = Loopback.HOST + ":" + Loopback.freePort();
    Run run =
        send(Map.of("KAFKA_BOOTSTRAP_SERVERS", nobody, "KAFKA_DEFAULT_API_TIMEOUT_MS", "300"));
    assertFailed(run, "No answer from Kafka at " + nobody);
  }

  @Test
  void theServiceAnswersEveryDeployedProbeAndScrape() {
    assertThat(Deployed.httpPaths()).allMatch(path -> service.get(path).statusCode() == 200);
  }

  private static Run send(Map<String, String> environment) {
    return Product.run(environment, "{" + MAZE + "}", "send");
  }

  private static void assertFailed(Run run, String cause) {
    assertThat(run.err()).hasLineCount(1).contains(cause);
    assertThat(run.status()).isEqualTo(1);
  }

  private static String withoutWhatVaries(String results) {
    return results.replaceAll(",\"solveMicros\":[^}]*|,\"source\":\\{[^}]*}", "");
  }
}
