package dev.clew.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.clew.kafka.HeaderNames;
import dev.clew.kafka.KafkaSettings;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the documents about Kafka to the code. */
class KafkaDocsTest {
  private static final Path SCHEMAS = Path.of("docs", "schemas");
  private static final List<String> READ_HEADERS =
      Stream.concat(HeaderNames.ECHOED.stream(), HeaderNames.ROUTING.stream()).toList();

  private final KafkaSettings defaults =
      KafkaSettings.from(Map.of("KAFKA_BOOTSTRAP_SERVERS", "127.0.0.1:1")::get);
  private final JsonNode api = new YAMLMapper().readTree(SCHEMAS.resolve("asyncapi.yaml").toFile());

  KafkaDocsTest() throws IOException {}

  @Test
  void asyncApiHasTheDefaultNamesAndEveryHeader() {
    assertThat(api.get("channels").findValuesAsText("address"))
        .containsExactlyInAnyOrderElementsOf(defaults.topics());
    assertThat(api.get("operations").findValuesAsText("const")).isEqualTo(defaults.groups());
    assertThat(headersOf("request")).containsExactlyInAnyOrderElementsOf(READ_HEADERS);
    assertThat(headersOf("result"))
        .containsAll(HeaderNames.ECHOED)
        .contains(HeaderNames.NEST_IS_DISPOSED)
        .hasSize(HeaderNames.ECHOED.size() + 1);
  }

  @Test
  void everyReferenceInAsyncApiLeadsSomewhere() {
    assertThat(api.findValuesAsText("$ref"))
        .contains("request.schema.json", "result.schema.json")
        .allMatch(
            to ->
                to.startsWith("#")
                    ? api.at(to.substring(1)).isObject()
                    : Files.exists(SCHEMAS.resolve(to)));
  }

  @Test
  void theManualNamesEveryTopicGroupAndHeader() throws IOException {
    assertThat(Files.readString(Path.of("docs", "kafka.md")))
        .contains(READ_HEADERS)
        .contains(defaults.topics())
        .contains(defaults.groups());
    assertThat(Files.readString(Path.of("docs", "clusters.md")))
        .contains(defaults.topics())
        .contains(defaults.groups());
  }

  @Test
  void everyGuaranteeNamesATestThatExists() throws IOException, ClassNotFoundException {
    String text = Files.readString(Path.of("docs", "guarantees.md"));
    List<MatchResult> tests =
        Pattern.compile("`([\\w.]+(?:IT|Test))\\.(\\w+)`").matcher(text).results().toList();

    assertThat(tests).isNotEmpty();
    for (MatchResult test : tests) {
      Class<?> type =
          Class.forName("dev.clew.service." + test.group(1), false, getClass().getClassLoader());
      assertThat(type.getDeclaredMethods()).extracting(Method::getName).contains(test.group(2));
    }
  }

  private List<String> headersOf(String message) {
    JsonNode headers = api.at("/components/messages/" + message + "/headers/properties");
    return headers.properties().stream().map(Map.Entry::getKey).toList();
  }
}
