package dev.clew.deploy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The deployment files, read. */
public final class Deployed {
  static final JsonNode COMPOSE = yaml("docker-compose.yml");
  static final JsonNode DEPLOYMENT = yaml("k8s/base/deployment.yaml");
  static final JsonNode CONTAINER = DEPLOYMENT.at("/spec/template/spec/containers/0");
  static final JsonNode POD_MONITOR = yaml("k8s/monitoring/pod-monitor.yaml");
  static final JsonNode SCRAPE = yaml("src/main/docker/prometheus.yml").at("/scrape_configs/0");
  static final JsonNode RULES = yaml("k8s/monitoring/rules.yaml").required("spec");
  static final JsonNode DASHBOARD = json(text("k8s/monitoring/dashboard.json"));

  private Deployed() {}

  /** Every path that a probe or a scrape asks the service for. */
  public static List<String> httpPaths() {
    return List.of(
        CONTAINER.requiredAt("/startupProbe/httpGet/path").asText(),
        CONTAINER.requiredAt("/readinessProbe/httpGet/path").asText(),
        CONTAINER.requiredAt("/livenessProbe/httpGet/path").asText(),
        POD_MONITOR.requiredAt("/spec/podMetricsEndpoints/0/path").asText(),
        SCRAPE.required("metrics_path").asText());
  }

  /** The settings in the base's ConfigMap. */
  static Map<String, String> settings() {
    Map<String, String> settings = new LinkedHashMap<>();
    for (JsonNode literal :
        yaml("k8s/base/kustomization.yaml").requiredAt("/configMapGenerator/0/literals")) {
      String[] pair = literal.asText().split("=", 2);
      settings.put(pair[0], pair[1]);
    }
    return settings;
  }

  static JsonNode yaml(String path) {
    return yamlDocuments(path).get(0);
  }

  static List<JsonNode> yamlDocuments(String path) {
    try (var documents =
        new YAMLMapper().readerFor(JsonNode.class).<JsonNode>readValues(new File(path))) {
      return documents.readAll();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static JsonNode json(String text) {
    try {
      return new ObjectMapper().readTree(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String text(String path) {
    try {
      return Files.readString(Path.of(path));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
