package dev.clew.format.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.format.Fuzzing;
import dev.clew.solve.Request;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Result;
import dev.clew.testing.Answers;
import dev.clew.testing.Cases;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RequestJsonTest {
  private static final String MAZE = "'puzzle': {'type': 'maze', 'grid': ['SG']}";

  private static String refusalOf(byte[] bytes) {
    return Answers.to(bytes).at("/error/message").asText();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ""                                 | ""              | the request is empty
          null                               | ""              | line 1, column 1: a request must be a JSON object
          {'id': 'a'                         | ""              | it ends before every quote and bracket is closed
          {'id': 'a'} x                      | ""              | line 1, column 12: text follows the request
          {} {}                              | ""              | text follows the request
          {'id': NaN}                        | ""              | broken JSON: Non-standard token
          {'id': 1,}                         | ""              | line 1, column 10: broken JSON
          {'id': [1}                         | ""              | broken JSON: Unexpected close marker
          {/* note */}                       | ""              | broken JSON
          {'maxMoves': 1e99999999999}        | ""              | line 1, column
          {}                                 | puzzle          | missing; it must be an object
          {'id': 1.5}                        | id              | a string or a whole number
          {'id': 1, 'id': 1}                 | id              | given twice
          {'meta': null, 'meta': 1}          | meta            | given twice
          {'puzzle': {'a': [{'b':1,'b':2}]}} | puzzle.a[0].b   | given twice
          {'timeOutMs': null}                | timeOutMs       | unknown field; the fields here are id, puzzle
          {'timeoutMs': '5'}                 | timeoutMs       | a whole number from 1
          {'maxMoves': 99999999999}          | maxMoves        | not 99999999999
          {'played': ['U', {}]}              | played[1]       | must be a string, not an object
          {'expiresAt': '2030-01-01T00:00'}  | expiresAt       | with its zone
          {'algorithm': 'two-way'}           | algorithm       | one of auto, bfs
          """)
  void aMistakeIsNamedWithItsPlaceAndCause(String request, String field, String cause) {
    JsonNode result = Answers.to(request);
    assertThat(result.get("status").asText()).isEqualTo("INVALID");
    assertThat(result.at("/error/field").asText()).isEqualTo(field);
    assertThat(result.at("/error/message").asText())
        .contains(cause)
        .doesNotContainPattern(Fuzzing.JAVA_WORDS);
  }

  @Test
  void bytesThatAreNotUtf8AreRefused() {
    assertThat(refusalOf("{\n\"id\": \"café\"}".getBytes(ISO_8859_1)))
        .startsWith("line 2: the byte 0xE9 is not UTF-8");
    assertThat(refusalOf("{}".getBytes(UTF_16))).contains("not UTF-8");
    assertThat(refusalOf(new byte[] {'"', (byte) 0xC0, (byte) 0xAF, '"'})).contains("0xC0");
  }

  @Test
  void eachLimitIsStatedInItsRefusal() {
    assertThat(refusalOf(("{\"meta\":" + "[".repeat(100_000)).getBytes(UTF_8)))
        .contains("limit of 64 levels");
    assertThat(refusalOf(new byte[Answers.READER.maxBytes() + 1])).contains("limit of 4194304");
    assertThat(refusalOf(("{\"played\":[" + "[],".repeat(200_000)).getBytes(UTF_8)))
        .contains("limit of 131072");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"1.10", "123456789012345678901234567890", "'\\ud800 é'", "{'b':[1e3], 'b':0}"})
  void metaComesBackAsItWasWritten(String meta) {
    for (String start : List.of("{", "\uFEFF{", "{'unknown': 0, ")) {
      Result result =
          Answers.SOLVER.solve(Answers.read(start + "'meta': " + meta + "," + MAZE + "}"));
      assertThat(new String(ResultJson.write(result), UTF_8))
          .endsWith(Answers.json("'meta':" + meta + "}"));
    }
  }

  @Test
  void aResultIsOneLineWhateverItsMeta() {
    assertThat(Answers.read("{'meta': [\r\n1\n], " + MAZE + "}").meta()).isEqualTo("[  1 ]");
  }

  @Test
  void aRefusalKeepsTheIdThatWasRead() {
    assertThat(Answers.read("{'id': 12345678901234567890, 'puzzle': ").id())
        .isEqualTo("12345678901234567890");
    assertThat(Answers.read("{'speed': 9, 'id': 'late'}").id()).isEqualTo("late");
    assertThat(Answers.read("{'id': null}").id()).isEqualTo("unnamed");
  }

  @Test
  void aWholeNumberMayHaveAPoint() {
    JsonNode result =
        Answers.to("{'puzzle': {'type': 'tiles', 'board': [[0, 1.0]]}, 'maxMoves': 1e0}");
    assertThat(result.get("moves")).hasToString("[\"1\"]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"traps-maze-knights.jsonl", "played.jsonl", "terrain.jsonl"})
  void whatIsWrittenReadsBackTheSame(String file) throws IOException {
    for (JsonNode known : Cases.in(file)) {
      Submission read =
          Answers.READER.read(known.get("request").toString().getBytes(UTF_8), () -> "");
      byte[] result = ResultJson.write(Answers.SOLVER.solve(read));
      assertThat(ResultJson.write(ResultReader.read(result))).isEqualTo(result);
      if (read instanceof Request request) {
        assertThat(Answers.READER.read(RequestJson.write(request), () -> ""))
            .usingRecursiveComparison()
            .isEqualTo(request);
      }
    }
  }
}
