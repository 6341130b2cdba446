package dev.clew.format.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.clew.format.Fuzzing;
import dev.clew.puzzle.AsciiRows;
import dev.clew.puzzle.Field;
import dev.clew.puzzle.UnsignedInts;
import dev.clew.puzzle.maze.Maps;
import dev.clew.solve.Environment;
import dev.clew.solve.Limits;
import dev.clew.solve.Request;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Answer;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import dev.clew.testing.Answers;
import dev.clew.testing.Cases;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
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
      quoteCharacter = '`',
      textBlock =
          """
          ``                                 | ``              | the request is empty
          null                               | ``              | line 1, column 1: a request must be a JSON object
          {'id': 'a'                         | ``              | it ends before every quote and bracket is closed
          {'id': 'a'} x                      | ``              | line 1, column 12: text follows the request
          {} {}                              | ``              | text follows the request
          {'id': NaN}                        | ``              | broken JSON: it has no NaN
          {'id': 1,}                         | ``              | line 1, column 10: broken JSON: unexpected "}"; no comma may come
          {'id': 'é😀' 'meta': 1}            | ``              | line 1, column 13: broken JSON: unexpected
          {'id': 'a' 'meta': 1}              | ``              | a comma, a colon or a quote may be missing
          {id: 1}                            | ``              | column 2: broken JSON: unexpected "id: 1}"; names and text go in
          {'id': True}                       | ``              | column 8: broken JSON: unexpected "True}"
          {“id”: 1}                          | ``              | straight double quotes
          {'id': 'C:\\maps'}                 | ``              | write a backslash
          {'id': [1}                         | ``              | this is the wrong bracket
          {/* note */}                       | ``              | JSON has no comments
          {'maxMoves': 1e99999999999}        | ``              | line 1, column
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

  private static JsonNode plain(Field field) {
    JsonNode tree = Answers.JSON.valueToTree(field.value());
    return tree instanceof ObjectNode object ? object.without("id") : tree;
  }

  /** Even rows stay in the request's bytes. One changed byte must be seen wherever it is. */
  @Test
  void rowsReadAsDataBindingReadsThemHoweverTheyAreSpacedOrDamaged() {
    Random random = new Random(6);
    int keptAsBytes = 0;
    for (int round = 0; round < 5000; round++) {
      int width = random.nextInt(30, 42);
      List<String> rows =
          Stream.generate(() -> '"' + Maps.scattered(1, width, 0.3, random).get(0) + '"')
              .limit(random.nextInt(1, 5))
              .toList();
      String padding = " ".repeat(random.nextInt(2));
      String separator = List.of(",", ", ", ",   ", " ,", ",\n").get(random.nextInt(5));
      StringBuilder grid =
          new StringBuilder("[" + padding + String.join(separator, rows) + padding + "]");
      if (random.nextBoolean()) {
        int place = random.nextInt(grid.length());
        String damage = List.of("\"", "\\", "\\n", ",", " ", "]", "\t", "é", "").get(round % 9);
        grid.replace(place, place + random.nextInt(2), damage);
      }
      byte[] sent = ("{\"puzzle\": " + grid + ", \"id\": \"after\"}").getBytes(UTF_8);
      Submission read = Answers.READER.read(sent, () -> "");
      try {
        JsonNode expected = Answers.JSON.readTree(sent).get("puzzle");
        assertThat(read.id()).isEqualTo("after");
        assertThat(plain(((Request) read).puzzle())).isEqualTo(expected);
        keptAsBytes += ((Request) read).puzzle().value() instanceof AsciiRows ? 1 : 0;
      } catch (IOException broken) {
        assertThat(read).as(grid::toString).isInstanceOf(Submission.Rejected.class);
      }
    }
    assertThat(keptAsBytes).isGreaterThan(1000);
  }

  /** Data binding, which shares none of our short cuts, is the judge. */
  @Test
  void stringsAndMovesOfAnyLengthAndContentSurviveReadingAndWriting() throws IOException {
    Random random = new Random(5);
    int[] rare = "\"\\/ !#~\t\n\0\u001f\u007fé█😀".codePoints().toArray();
    for (int round = 0; round < 500; round++) {
      List<String> texts = new ArrayList<>();
      for (int count = random.nextInt(round % 50 == 0 ? 3000 : 6); count > 0; count--) {
        StringBuilder text = new StringBuilder();
        for (int length = random.nextInt(40); length > 0; length--) {
          text.appendCodePoint(random.nextInt(30) == 0 ? rare[random.nextInt(rare.length)] : '.');
        }
        texts.add(text.toString());
      }
      byte[] sent = Answers.JSON.writeValueAsBytes(Map.of("puzzle", texts, "meta", texts));
      Request read = (Request) Answers.READER.read(sent, () -> "");
      assertThat(read.puzzle().value()).isEqualTo(texts);
      assertThat(Answers.parse(read.meta())).isEqualTo(Answers.JSON.valueToTree(texts));
      Answer answer = Answer.of(Status.SOLVED, new Part.Solution(texts, true, null));
      assertThat(Answers.JSON.readTree(ResultJson.write(Result.of("", null, answer))).get("moves"))
          .isEqualTo(Answers.JSON.valueToTree(texts));
    }
  }

  private static Object puzzleOf(String value) {
    return ((Request) Answers.read("{'puzzle': " + value + "}")).puzzle().value();
  }

  @Test
  void aRowOfNumbersTakesFourBytesACellEvenWithTiledsFlippedIds() {
    assertThat(puzzleOf("[-2147483648, 2147483647]"))
        .isEqualTo(new int[] {Integer.MIN_VALUE, Integer.MAX_VALUE});
    assertThat(puzzleOf("[1, 2147483649, 4294967295]"))
        .isInstanceOf(UnsignedInts.class)
        .hasToString("[1, 2147483649, 4294967295]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[-1, 2147483649, 2]",
        "[2147483649, -1]",
        "[4294967296, 1]",
        "[1, -2147483649]",
        "[1, 99999999999999999999]",
        "[true, 1, null]",
        "[1, false]"
      })
  void aRowThatFitsNoArrayKeepsEveryValue(String row) {
    assertThat(puzzleOf(row)).hasToString(row);
  }

  @Test
  void aRepeatIsFoundInAnObjectOfAnySize() {
    String fields = "";
    for (int size = 1; size < 40; size++) {
      fields += "'f" + size + "': " + size + ", ";
      assertThat((Map<?, ?>) puzzleOf("{" + fields + "'last': 0}")).hasSize(size + 1);
      assertThat(Answers.to("{'puzzle': {" + fields + "'f1': 0}}").at("/error/field").asText())
          .isEqualTo("puzzle.f1");
    }
  }

  @Test
  void aHundredThousandQueriesFitTheLimitsOfAOneGibibyteContainer() {
    Limits limits = Limits.forService(700 << 20, new Environment(name -> null));
    String query = "{'start': {'row': 1000, 'col': 1000}, 'goals': [{'row': 2000, 'col': 2000}]}";
    String request = "{" + MAZE + ", 'queries': [" + (query + ", ").repeat(99_999) + query + "]}";
    assertThat(
            new RequestJson(limits.requestBytes())
                .read(Answers.json(request).getBytes(UTF_8), () -> ""))
        .isInstanceOfSatisfying(
            Request.class,
            read -> assertThat(read.fields().get("queries").size()).isEqualTo(100_000));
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
        .contains("limit of 8388608 bytes in memory");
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
            // A numbered request is written with its id as text. The id itself is compared.
            .withEqualsForType((a, b) -> plain(a).equals(plain(b)), Field.class)
            .isEqualTo(request);
      }
    }
  }
}
