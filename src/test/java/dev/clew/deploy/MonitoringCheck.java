package dev.clew.deploy;

import static dev.clew.deploy.Deployed.DASHBOARD;
import static dev.clew.deploy.Deployed.RULES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.broker.Loopback;
import dev.clew.service.Ask;
import dev.clew.service.Replica;
import dev.clew.service.Site;
import dev.clew.testing.Child;
import dev.clew.testing.Product;
import dev.clew.testing.Records;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A real Prometheus scrapes the real service under {@code clew load}, and is asked every query of
 * the dashboard and the alerts. It needs {@code prometheus} on the path, so {@code .ci/run} runs it
 * and {@code mvn verify} does not.
 */
class MonitoringCheck {
  private static final int PORT = Loopback.freePort();
  private static final String MIX =
      "maze=30,knights=30,tiles=30,pieces=30,blocks=5,sokoban=5,short=1,slow=0.2";

  private static Site site;
  private static Child prometheus;
  private static List<JsonNode> results;

  @BeforeAll
  static void scrapeTheServiceUnderLoad(@TempDir Path folder) throws IOException {
    site = new Site();
    Replica service = site.start();
    Files.writeString(folder.resolve("rules.yml"), RULES.toPrettyString());
    Path config =
        Files.writeString(
            folder.resolve("prometheus.yml"),
            """
            global: {scrape_interval: 1s, evaluation_interval: 1s}
            rule_files: [rules.yml]
            scrape_configs:
              - {job_name: clew, metrics_path: /q/metrics, static_configs: [targets: ["127.0.0.1:%d"]]}
            """
                .formatted(service.port()));
    prometheus =
        Child.start(
                List.of(
                    "prometheus",
                    "--config.file=" + config,
                    "--storage.tsdb.path=" + folder.resolve("data"),
                    "--web.listen-address=127.0.0.1:" + PORT),
                Map.of(),
                "")
            .awaitOutput("Server is ready");
    // A scrape from before the load, so that rates cover all of it.
    awaitValue("up", 1);

    Product.run(site.environment(), "", "cancel", "nobody");
    // The load has none that the medium lane finishes, and on a busy machine its short requests
    // run out of time in the quick lane.
    String others = Ask.medium().json("in_medium") + "\n" + Ask.slow(1000).json("in_short");
    Product.run(site.environment(), others, "send");
    var load =
        Product.run(site.environment(), "", "load", "--rate=200", "--seconds=15", "--mix=" + MIX);
    assertThat(load.status()).as(load.out() + load.err()).isZero();
    awaitValue("sum(clew_requests_total)", 3002);
    results =
        Records.await(site.kafka().servers(), site.kafka().resultTopic(), 3002).stream()
            .map(ConsumerRecord::value)
            .map(Deployed::json)
            .toList();
  }

  @AfterAll
  static void stop() {
    prometheus.close();
    site.close();
  }

  @TestFactory
  Stream<DynamicTest> everyPanelHasFiniteData() {
    return DASHBOARD.findValuesAsText("expr").stream()
        .map(query -> dynamicTest(query, () -> assertFinite(withVariables(query, ".*"))));
  }

  /** With its thresholds taken out, an alert's query gives the values that it would judge. */
  @TestFactory
  Stream<DynamicTest> everyRuleHasFiniteData() {
    return RULES.findValuesAsText("expr").stream()
        .map(
            query ->
                dynamicTest(query, () -> assertFinite(query.replaceAll(" (<|>|==) \\d+", ""))));
  }

  @Test
  void noAlertIsRaisedAboutAHealthyService() {
    assertThat(values("ALERTS{alertname=~\"ClewDown|ClewNoProgress|ClewFailedResults\"}"))
        .isEmpty();
  }

  @Test
  void thePuzzleVariableOffersEveryKind() {
    assertThat(query("group by (puzzle) (clew_requests_total)").findValuesAsText("puzzle"))
        .contains("maze", "knights", "tiles", "pieces", "blocks", "sokoban");
  }

  @ParameterizedTest
  @CsvSource({"Solve p50, 0.5", "Solve p99, 0.99"})
  void latencyPanelsAgreeWithTheResults(String title, double quantile) {
    String panel =
        DASHBOARD.findParents("targets").stream()
            .filter(each -> each.get("title").asText().equals(title))
            .findFirst()
            .orElseThrow()
            .findValue("expr")
            .asText();
    List<Double> bounds =
        query("group by (le) (clew_solve_duration_seconds_bucket)").findValuesAsText("le").stream()
            .filter(bound -> !bound.equals("+Inf"))
            .map(Double::valueOf)
            .toList();
    for (String puzzle : List.of("maze", "knights", "tiles", "pieces")) {
      double[] seconds =
          results.stream()
              .filter(result -> puzzleOf(result).equals(puzzle))
              .mapToDouble(result -> result.requiredAt("/stats/solveMicros").asDouble() / 1e6)
              .sorted()
              .toArray();
      double truth = seconds[(int) Math.ceil(quantile * seconds.length) - 1];
      double shown = values(withVariables(panel, puzzle)).get(0);
      System.out.printf(
          "%s, %s: the panel shows %.6f s, the results %.6f s%n", title, puzzle, shown, truth);
      assertThat(bounds)
          .as("bucket bounds between %s's %s, %s, and the panel's %s", puzzle, title, truth, shown)
          .filteredOn(bound -> bound > Math.min(truth, shown) && bound < Math.max(truth, shown))
          .hasSizeLessThan(2);
    }
  }

  /** A load's ids are like {@code maze-17}, and its short and slow requests are tiles. */
  private static String puzzleOf(JsonNode result) {
    return result.get("id").asText().replaceAll("-.*", "").replaceAll("slow|short", "tiles");
  }

  private static String withVariables(String query, String puzzle) {
    return query
        .replace("$__rate_interval", "5m")
        .replace("$namespace", ".*")
        .replace("$puzzle", puzzle);
  }

  /** The service's placeholder for requests of no known kind has, rightly, no latency. */
  private static void assertFinite(String query) {
    assertThat(values("(" + query + ") unless on (puzzle) clew_requests_total{puzzle=\"unknown\"}"))
        .isNotEmpty()
        .allMatch(Double::isFinite);
  }

  private static void awaitValue(String query, double least) {
    await(query)
        .atMost(Duration.ofMinutes(1))
        .until(() -> values(query).stream().anyMatch(value -> value >= least));
  }

  private static List<Double> values(String query) {
    List<Double> values = new ArrayList<>();
    query(query).forEach(series -> values.add(series.at("/value/1").asDouble(Double.NaN)));
    return values;
  }

  private static JsonNode query(String query) {
    String url =
        "http://127.0.0.1:" + PORT + "/api/v1/query?query=" + URLEncoder.encode(query, UTF_8);
    try (var answer = URI.create(url).toURL().openStream()) {
      return Deployed.json(new String(answer.readAllBytes(), UTF_8)).requiredAt("/data/result");
    } catch (IOException e) {
      throw new AssertionError(query, e);
    }
  }
}
