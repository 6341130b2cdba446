package dev.clew.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.cli.output.AnsweredRequest;
import dev.clew.cli.output.Presenter;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.Submission;
import dev.clew.testing.Answers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the command line adds to a file's requests must not show in their results. */
class InputTest {
  private static final String MAP = "type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n";

  @TempDir Path folder;
  private int requests;

  private List<JsonNode> printed(Input input, @Nullable Path svg) {
    Presenter presenter = new Presenter(null, null, true, svg);
    List<JsonNode> results = new ArrayList<>();
    for (Input.Item item = input.next(); item != null; item = input.next()) {
      requests++;
      Submission request = item.decode();
      var answer = new AnsweredRequest(item, request, Answers.SOLVER.solve(request));
      String text = new String(presenter.present(answer).text(), UTF_8);
      text.lines().map(Answers::parse).forEach(results::add);
    }
    return results;
  }

  private Input inputOf(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return new Input(List.of(Files.writeString(folder.resolve(name), text)), null, 1 << 20);
  }

  @Test
  void scenariosAreAskedTogetherAndAnsweredOneByOne() throws IOException {
    Files.createDirectories(folder.resolve("maps"));
    Files.writeString(folder.resolve("maps/a.map"), MAP);
    Files.writeString(folder.resolve("maps/b.map"), MAP.replace('T', '.'));
    String scenarios =
        """
        version 1
        0 maps/a.map 3 2 0 0 2 0 4
        0 maps/a.map 3 2 1 0 2 0 1
        0 maps/a.map 3 2 0 1 2 1 2.0
        0 maps/b.map 3 2 0 0 2 0 2
        0 maps/b.map 3 2 0 0 1 0 1
        0 maps/b.map 3 2 9 0 1 0 1
        """;
    List<JsonNode> results =
        printed(inputOf("scenarios/a.scen", scenarios).grouping(Input.KAFKA_RESULT_BYTES), null);
    assertThat(requests).as("one for each map, and the mistake").isEqualTo(3);
    assertThat(results)
        .extracting(
            result ->
                "%s %s %s %s"
                    .formatted(
                        result.get("id").asText(),
                        result.path("cost").asText(result.get("status").asText()),
                        result.at("/meta/par").asText("-"),
                        result.has("stats") || result.has("error")))
        .containsExactly(
            "1 4 4 true",
            "2 INVALID 1 true",
            "3 2 2.0 true",
            "4 2 2 true",
            "5 1 1 true",
            "6 INVALID - true");
  }

  @Test
  void aGroupIsCutWhereItsResultWouldGrowTooLarge() throws IOException {
    Files.writeString(folder.resolve("a.map"), MAP);
    Input input = inputOf("a.scen", "version 1\n" + "0 a.map 3 2 0 0 2 0 4\n".repeat(100));
    assertThat(printed(input.grouping(2200), null)).hasSize(100);
    assertThat(requests).isEqualTo(10);
  }

  @Test
  void aPictureIsTracedAndItsJsonIsNot() throws IOException {
    Path svg = folder.resolve("a.svg");
    Input input = inputOf("a.txt", "S..G").using(Algorithm.BFS).tracing(true);
    assertThat(printed(input, svg)).singleElement().matches(result -> !result.has("visited"));
    assertThat(Files.readString(svg)).contains("M1 0h1v1h-1z");
  }
}
