package dev.clew.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.format.Entry;
import dev.clew.solve.Submission;
import dev.clew.testing.Answers;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonSplitterTest {
  private static final RequestJson JSON = new RequestJson(100_000);

  /** Each request's id, or "!" and the message for a rejection. */
  private static List<String> split(String text) throws IOException {
    return split(new ByteArrayInputStream(Answers.json(text).getBytes(UTF_8)));
  }

  private static List<String> split(InputStream in) throws IOException {
    JsonSplitter splitter = new JsonSplitter(in, JSON, false);
    List<String> found = new ArrayList<>();
    for (Entry entry = splitter.next(); entry != null; entry = splitter.next()) {
      Submission read = entry.decoder().apply(() -> "?");
      found.add(
          read instanceof Submission.Rejected no ? "!" + no.mistake().getMessage() : read.id());
    }
    return found;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'id': 'a'}\n{'id': 'b'}",
        "\uFEFF{'id': 'a'}  \r\n\r\n\uFEFF  {'id': 'b'}\r\n",
        "{'id': 'a'}\r{'id': 'b'}\r",
        "[{'id': 'a'},{'id': 'b'}]",
        "{'id': 'a', 'meta': {}\n}\n{ 'meta': {}\n, 'id': 'b'\n}",
        "{'id':\t'a'}\r\n{'id': 'b'}\r\n",
        "\n[\n  {\n    'id': 'a'\n  },\n  {\n    'id': 'b', 'meta': [1, {}]\n  }\n]\n",
        "[{'id': 'a'}]\n[]\n[{'id': 'b'}]",
        "{\n'id': 'a',\n'meta':\n{'x': [\n{},\n{}]}\n}\n{'id': 'b'}",
        "{'id': 'a', 'meta': 'long enough }] \\' \\\\'}\n{'id': 'b'}"
      })
  void everyWayOfSavingTwoRequestsGivesTheTwo(String text) throws IOException {
    assertThat(split(text)).containsExactly("a", "b");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "not json",
        "{'id': 'x'",
        "{'id': 'x",
        "{'id': 'x\\",
        "{'puzzle':",
        "{'played': [",
        "{'played': ['U',",
        "{'id': 'x'}}",
        "{'id': 'x'} {'id': 'y'}",
        "[1, 2]",
        "12",
        "'text'",
        "{'id': 'x', 'meta': {}",
        "]",
        "{\n  'id': 'x,\n  'puzzle': {\n    'grid': []\n  }\n}"
      })
  void aBrokenRequestTakesNoNeighbourWithIt(String broken) throws IOException {
    List<String> found = split(broken + "\n{'id': 'a'}\n" + broken + "\n{'id': 'b'}\n" + broken);
    assertThat(found.stream().map(id -> id.charAt(0))).containsExactly('!', 'a', '!', 'b', '!');
    assertThat(found.get(2)).startsWith("!line " + (broken.contains("\n") ? 9 : 3));
  }

  @Test
  void aBrokenElementLeavesTheRestOfItsArray() throws IOException {
    assertThat(split("[\n  {'id': 'a'},\n  {'id': 'x},\n  {'id': 'b'}\n]"))
        .hasSize(3)
        .startsWith("a")
        .endsWith("b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{'meta': NaN}", "{'id': 'x',}", "{id: 01}", "null", "'x'"})
  void aCommonSlipLeavesTheRestOfAnArrayOnOneLine(String slip) throws IOException {
    assertThat(split("[{'id': 'a'}," + slip + ",{'id': 'b'}]")).hasSize(3).endsWith("b");
  }

  @Test
  void theObjectsInsideABrokenRequestAreNotTakenForRequests() throws IOException {
    assertThat(split("{\n 'id': 'x'\n 'queries': [\n  {},\n  {}\n ]\n}\n{'id': 'a'}"))
        .hasSize(2)
        .endsWith("a");
  }

  @Test
  void linesAreCountedThroughRequestsOfEveryLayout() throws IOException {
    assertThat(split("{}\r\n{\r\n}\r\n\r\n {'id' 1}").get(2)).startsWith("!line 5, column 8: ");
    assertThat(split("[{},\n{\n}, {'id' 1}]").get(2)).startsWith("!line 3, column 10: ");
  }

  /** A byte at a time, the next line is never in sight, so every request is cut by the parser. */
  @Test
  void howDamagedTextArrivesChangesNoAnswer() throws IOException {
    Random random = new Random(3);
    String good = "{'id': 'a', 'meta': [{}, 1]}\n{'id': 'é'}\r\n{\n 'id': 'c'\n}\n{'id': 4}\n";
    String scraps = "{}[]',:\\\n\r\t x1";
    for (int round = 0; round < 3000; round++) {
      StringBuilder text = new StringBuilder(round % 4 == 0 ? "[" + good + "]" : good);
      for (int blows = 1 + random.nextInt(3); blows > 0; blows--) {
        int at = random.nextInt(text.length());
        char scrap = scraps.charAt(random.nextInt(scraps.length()));
        text.replace(at, at + random.nextInt(2), String.valueOf(scrap));
      }
      InputStream trickle =
          new ByteArrayInputStream(Answers.json(text.toString()).getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int at, int length) {
              return super.read(into, at, 1);
            }
          };
      assertThat(split(trickle)).as("%s", text).isEqualTo(split(text.toString()));
    }
  }

  @Test
  void neitherAnIndentNorAMissingCommaHidesARequest() throws IOException {
    assertThat(split("{'id': 'x'\n  {'id': 'a'}\n")).hasSize(2).endsWith("a");
    assertThat(split("[{'id': 'a'} {'id': 'b'}]")).containsExactly("a", "b");
  }

  @Test
  void unindentedRowsAreOneRequestHoweverMany() throws IOException {
    assertThat(split("{\n'id': 'a',\n'meta': [\n" + "[0],\n{},\n".repeat(3000) + "0]\n}"))
        .containsExactly("a");
  }

  @Test
  void everyOneOfManyOpenLinesIsAnsweredAndSoIsWhatFollows() throws IOException {
    assertThat(split("k:{'id': 1,\n".repeat(40_000) + "{'id': 'a'}")).hasSize(40_001).endsWith("a");
  }

  @Test
  void anArrayThatIsCutShortIsReported() throws IOException {
    assertThat(split("[{'id': 'a'},\n"))
        .containsExactly("a", "!line 2: the array of requests has no closing ]; is it cut short?");
  }

  @Test
  void anEmptyFileIsReportedButAnEmptyArrayIsNot() throws IOException {
    assertThat(split(" ")).containsExactly("!line 1: the file is empty");
    assertThat(split("[]")).isEmpty();
  }

  @Test
  void aRequestPastTheLimitIsPassedOver() throws IOException {
    assertThat(split("{'meta': '" + "x".repeat(1_000_000) + "'}\n{'id': 'b'}"))
        .containsExactly("!line 1: the request is larger than the limit of 100000 bytes", "b");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{'id': 'a'}\n", "{'id': 'a'}\r\n", "{\n'id': 'a'\n}\n", "{'id': 'a' x}\n"})
  void aRequestIsAnsweredBeforeTheNextArrives(String request) throws IOException {
    InputStream oneLine =
        new ByteArrayInputStream(Answers.json(request).getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] into, int at, int length) {
            assertThat(available()).as("bytes left, or a pipe would block here").isPositive();
            return super.read(into, at, length);
          }
        };
    assertThat(new JsonSplitter(oneLine, JSON, true).next().decoder().apply(() -> "?").id())
        .isEqualTo("a");
  }
}
