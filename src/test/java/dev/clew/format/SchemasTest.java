package dev.clew.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.clew.format.json.ResultJson;
import dev.clew.puzzle.Field;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.kinds.Kinds;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import dev.clew.solve.task.Tasks;
import dev.clew.testing.Answers;
import dev.clew.testing.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The published schemas say what the code does. */
class SchemasTest {
  private static JsonNode text(String name) throws IOException {
    return Answers.parse(Files.readString(Path.of("docs", "schemas", name + ".schema.json")));
  }

  private static Schema schema(String name) throws IOException {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(text(name));
  }

  private static List<String> keysOf(JsonNode object) {
    return object.propertyStream().map(Map.Entry::getKey).toList();
  }

  @Test
  void everyExampleAndCaseFitsAndSoDoesItsResult() throws IOException {
    List<JsonNode> requests = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("examples"))) {
      for (Path file : files.filter(path -> path.toString().matches(".*\\.jsonl?")).toList()) {
        requests.addAll(
            Answers.JSON.readerFor(JsonNode.class).<JsonNode>readValues(file.toFile()).readAll());
      }
    }
    for (String file : Cases.files()) {
      Cases.in(file).stream().limit(40).forEach(known -> requests.add(known.get("request")));
    }
    Schema forRequests = schema("request");
    Schema forResults = schema("result");
    for (JsonNode request : requests) {
      JsonNode result = Answers.to(request);
      assertThat(forResults.validate(result)).as("%s", result).isEmpty();
      assertThat(result.has("error") || forRequests.validate(request).isEmpty())
          .as("%s", request)
          .isTrue();
    }
    assertThat(forRequests.validate(Answers.parse("{\"puzzle\": {\"type\": \"maze\"}}")))
        .isNotEmpty();
  }

  @Test
  void theRequestSchemaNamesTheFieldsAndAlgorithmsThatTheCodeTakes() throws IOException {
    JsonNode schema = text("request");
    assertThat(keysOf(schema.get("properties")))
        .containsExactlyInAnyOrderElementsOf(Tasks.fields());
    assertThat(
            schema.at("/properties/algorithm/examples").valueStream().skip(1).map(JsonNode::asText))
        .isEqualTo(Algorithm.ALL.stream().map(algorithm -> algorithm.label()).toList());
    for (String kind : Kinds.names()) {
      String refusal =
          Answers.to("{'puzzle': {'type': '" + kind + "', '?': 0}}").at("/error/message").asText();
      assertThat(refusal.replaceFirst(".* are ", "").split(", "))
          .containsExactlyInAnyOrderElementsOf(keysOf(schema.at("/$defs/" + kind + "/properties")));
    }
  }

  @Test
  void theResultSchemaNamesEveryFieldAndStatus() throws IOException {
    Result full =
        new Result(
            "",
            Status.SOLVED,
            List.of(
                new Part.Solution(List.of(), true, 0.0),
                new Part.Solution(0, 0.0, true, new Part.Path.Corners(new int[2])),
                new Part.LowerBound(0),
                new Part.Analysis(1L, List.of(), true, List.of()),
                new Part.Generated(Field.named("puzzle", Map.of())),
                new Part.Answers(List.of(Answer.of(Status.TIMEOUT))),
                new Part.Visited(new int[2]),
                new Part.Score(0, 0.0),
                new Part.Reason(""),
                new Part.Problem("", "", null),
                new Part.Stats("", 0, 0),
                new Part.Source("", 0, 0, 0)),
            "1");
    JsonNode written = Answers.JSON.readTree(ResultJson.write(full));
    assertThat(schema("result").validate(written)).isEmpty();
    assertThat(keysOf(text("result").get("properties")))
        .containsExactlyInAnyOrderElementsOf(keysOf(written));
    assertThat(text("result").at("/properties/status/enum"))
        .isEqualTo(Answers.JSON.valueToTree(Status.values()));
  }
}
