package dev.clew.deploy;

import static dev.clew.deploy.Deployed.COMPOSE;
import static dev.clew.deploy.Deployed.CONTAINER;
import static dev.clew.deploy.Deployed.DASHBOARD;
import static dev.clew.deploy.Deployed.DEPLOYMENT;
import static dev.clew.deploy.Deployed.POD_MONITOR;
import static dev.clew.deploy.Deployed.RULES;
import static dev.clew.deploy.Deployed.SCRAPE;
import static dev.clew.deploy.Deployed.text;
import static dev.clew.deploy.Deployed.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.kafka.KafkaSettings;
import dev.clew.kafka.LaneId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What schemas cannot see: that the deployment files agree with each other and with the code. */
class DeploymentTest {
  private static final Map<String, String> SETTINGS = Deployed.settings();
  private static final JsonNode SERVICE = yaml("k8s/base/service.yaml");
  private static final JsonNode SCALED = yaml("k8s/keda/scaled-object.yaml").required("spec");
  private static final String DOCKERFILE = text("src/main/docker/Dockerfile");

  @Test
  void everySelectorFindsThePods() {
    assertThat(
            List.of(
                DEPLOYMENT.at("/spec/selector/matchLabels"),
                SERVICE.at("/spec/selector"),
                yaml("k8s/base/disruption-budget.yaml").at("/spec/selector/matchLabels"),
                POD_MONITOR.at("/spec/selector/matchLabels")))
        .containsOnly(DEPLOYMENT.requiredAt("/spec/template/metadata/labels"));
    assertThat(SCALED.at("/scaleTargetRef/name"))
        .isEqualTo(DEPLOYMENT.requiredAt("/metadata/name"));
  }

  @Test
  void everythingUsesTheServicesPort() {
    assertThat(text("src/main/resources/application.properties")).doesNotContain("http.port");
    int quarkusDefault = 8080;
    assertThat(CONTAINER.at("/ports/0/containerPort").asInt()).isEqualTo(quarkusDefault);
    assertThat(SCRAPE.at("/dns_sd_configs/0/port").asInt()).isEqualTo(quarkusDefault);
    assertThat(DOCKERFILE).contains("EXPOSE " + quarkusDefault, "QUARKUS_HTTP_HOST=0.0.0.0");
    assertThat(
            List.of(
                CONTAINER.at("/startupProbe/httpGet/port"),
                CONTAINER.at("/readinessProbe/httpGet/port"),
                CONTAINER.at("/livenessProbe/httpGet/port"),
                SERVICE.at("/spec/ports/0/targetPort"),
                POD_MONITOR.at("/spec/podMetricsEndpoints/0/port")))
        .containsOnly(CONTAINER.requiredAt("/ports/0/name"));
  }

  @Test
  void kedaWatchesEveryLaneAsTheServiceReadsThem() {
    KafkaSettings kafka = KafkaSettings.from(SETTINGS::get);
    List<JsonNode> triggers = SCALED.required("triggers").findValues("metadata");
    assertThat(triggers)
        .extracting(each -> each.get("topic").asText(), each -> each.get("consumerGroup").asText())
        .containsExactlyElementsOf(
            Stream.of(LaneId.values())
                .map(lane -> tuple(kafka.topic(lane), kafka.group(lane)))
                .toList());
    for (JsonNode trigger : triggers) {
      assertThat(trigger.fieldNames())
          .toIterable()
          .containsExactlyInAnyOrder(
              "bootstrapServersFromEnv",
              "topic",
              "consumerGroup",
              "offsetResetPolicy",
              "lagThreshold");
      assertThat(SETTINGS).containsKey(trigger.get("bootstrapServersFromEnv").asText());
      assertThat(trigger.get("offsetResetPolicy").asText()).isEqualTo("earliest");
    }
    assertThat(SCALED.get("maxReplicaCount").asText()).isEqualTo(SETTINGS.get("CLEW_PARTITIONS"));
  }

  @Test
  void theGracePeriodFitsTheDrain() {
    int needed = Integer.parseInt(SETTINGS.get("CLEW_GRACE_MS")) / 1000 + 10;
    int seconds = DEPLOYMENT.at("/spec/template/spec/terminationGracePeriodSeconds").asInt();
    assertThat(seconds).isGreaterThanOrEqualTo(needed);
    assertThat(COMPOSE.at("/services/clew/stop_grace_period").asText()).isEqualTo(seconds + "s");
  }

  @Test
  void eachKafkaAdvertisesTheAddressThatClewIsGiven() {
    assertThat(text("k8s/kafka/kafka.yaml"))
        .contains("CLIENT://" + SETTINGS.get("KAFKA_BOOTSTRAP_SERVERS") + ",");
    String given = COMPOSE.requiredAt("/x-clew/environment/KAFKA_BOOTSTRAP_SERVERS").asText();
    assertThat(COMPOSE.at("/services/kafka/environment/KAFKA_ADVERTISED_LISTENERS").asText())
        .endsWith("NETWORK://" + given);
  }

  @Test
  void theImageIsTaggedWithThisVersion() {
    String version = matches("(?<=<version>)[^<]+", text("pom.xml")).findFirst().orElseThrow();
    assertThat(CONTAINER.get("image").asText()).isEqualTo("clew:" + version);
    assertThat(yaml("k8s/kustomization.yaml").at("/images/0/newTag").asText()).isEqualTo(version);
  }

  @Test
  void composeIsPinnedPrivateAndWhole() {
    assertThat(Path.of(COMPOSE.requiredAt("/x-clew/build/dockerfile").asText())).isRegularFile();
    JsonNode services = COMPOSE.required("services");
    assertThat(services.findValuesAsText("image"))
        .allMatch(image -> image.matches(".+:v?\\d+\\.\\d+\\.\\d+"));
    for (JsonNode service : services) {
      service.path("ports").forEach(port -> assertThat(port.asText()).startsWith("127.0.0.1:"));
      for (JsonNode volume : service.path("volumes")) {
        assertThat(Path.of(volume.asText().split(":", 2)[0])).exists();
      }
      service
          .path("depends_on")
          .fieldNames()
          .forEachRemaining(
              needed -> assertThat(services.required(needed).has("healthcheck")).isTrue());
    }
    assertThat(services.required(SCRAPE.at("/dns_sd_configs/0/names/0").asText()).has("ports"))
        .as("a scaled service publishes no port")
        .isFalse();
  }

  @Test
  void bothPrometheusesUseTheJobNameThatTheDashboardDoes() {
    String label = POD_MONITOR.at("/spec/jobLabel").asText();
    String job = DEPLOYMENT.at("/spec/template/metadata/labels").required(label).asText();
    assertThat(SCRAPE.get("job_name").asText()).isEqualTo(job);
    assertThat(matches("job=\"[^\"]*\"", String.join(" ", DASHBOARD.findValuesAsText("expr"))))
        .containsOnly("job=\"" + job + "\"");
  }

  @Test
  void everyPanelHasAUnitADescriptionAndTheChosenDataSource() {
    for (JsonNode panel : DASHBOARD.required("panels")) {
      if (!panel.get("type").asText().equals("row")) {
        assertThat(panel.get("type").asText()).isIn("timeseries", "heatmap");
        assertThat(panel.findValuesAsText("unit"))
            .isNotEmpty()
            .isSubsetOf("s", "reqps", "ops", "short", "none", "bytes", "percentunit");
        assertThat(panel.path("description").asText()).isNotBlank();
        assertThat(panel.at("/datasource/uid").asText()).isEqualTo("${datasource}");
      }
    }
  }

  @Test
  void everyAlertHasATestAndAParagraph() {
    for (String alert : RULES.findValuesAsText("alert")) {
      assertThat(text("k8s/monitoring/rules-test.yaml")).contains("- alertname: " + alert + "\n");
      assertThat(text("docs/monitoring.md")).contains("### " + alert + "\n");
    }
  }

  @Test
  void theSettingsThatAreReadAreThoseDocumentedAndDeployed() throws IOException {
    Set<String> read =
        new TreeSet<>(
            clewSettingsIn(text("src/main/dist/lib/java.sh") + text("src/main/dist/bin/clew")));
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      files
          .filter(Files::isRegularFile)
          .flatMap(file -> matches("(?<=\")CLEW_[A-Z_]+(?=\")", text(file.toString())))
          .forEach(read::add);
    }
    assertThat(matches("(?m)(?<=^\\| `)CLEW_[A-Z_]+", text("docs/settings.md")))
        .containsExactlyInAnyOrderElementsOf(read);
    assertThat(clewSettingsIn(SETTINGS + DOCKERFILE + COMPOSE)).isSubsetOf(read);
  }

  private static List<String> clewSettingsIn(String text) {
    return matches("CLEW_[A-Z_]+", text).toList();
  }

  private static Stream<String> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(MatchResult::group);
  }
}
