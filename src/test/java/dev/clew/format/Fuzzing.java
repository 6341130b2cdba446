package dev.clew.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.format.json.JsonSplitter;
import dev.clew.format.json.ResultJson;
import dev.clew.format.picture.Scenes;
import dev.clew.format.picture.Screen;
import dev.clew.format.picture.Summary;
import dev.clew.format.picture.Svg;
import dev.clew.format.text.TextFormat;
import dev.clew.puzzle.Scene;
import dev.clew.solve.Limits;
import dev.clew.solve.Request;
import dev.clew.solve.Solver;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import dev.clew.testing.Answers;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * What must hold for any bytes at all: each request in them ends in a result or a clear refusal.
 */
public final class Fuzzing {
  public static final Pattern JAVA_WORDS =
      Pattern.compile(
          "java\\.|com\\.fasterxml|dev\\.clew|Exception|Feature|Constraints|Source:|Json[A-Z]");

  static final Path MAPS = Path.of("src", "test", "resources", "formats");

  private static final Solver SOLVER =
      new Solver(new Limits(5, 20, 16 << 20, 64 << 20, 0), Answers.TABLES);

  private Fuzzing() {}

  /** The entry that Jazzer looks for. Every reader gets every input. */
  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    check(Answers.READER.read(bytes, () -> "1"));
    checkAll(new JsonSplitter(new ByteArrayInputStream(bytes), Answers.READER, false));
    for (TextFormat format : TextFormat.values()) {
      checkAll(format.read(new ByteArrayInputStream(bytes), MAPS.resolve("-"), 1 << 20));
    }
  }

  private static void checkAll(Entries entries) throws IOException {
    for (Entry entry = entries.next(); entry != null; entry = entries.next()) {
      check(entry.decoder().apply(() -> "1"));
    }
  }

  private static void check(Submission submission) throws IOException {
    Result result = SOLVER.solve(submission);
    if (result.status() == Status.FAILED) {
      throw new AssertionError("a fault of ours", result.error().cause());
    }
    String json = new String(ResultJson.write(result), UTF_8);
    assertThat(json).doesNotContain("\n", "\r");
    assertThat(Answers.JSON.readTree(json).get("id").textValue()).isEqualTo(submission.id());
    Scene scene = null;
    if (result.error() != null) {
      // A fuzzer learns to put these words into its input, where quoting them is right.
      String unquoted = result.error().message().replaceAll("\".*\"|'.*'", "");
      assertThat(unquoted).isNotBlank().doesNotContainPattern(JAVA_WORDS);
    } else if (result.solution() != null) {
      scene = Scenes.of((Request) submission, result);
      Svg.write(result, scene, Writer.nullWriter());
    }
    assertThat(Summary.onTerminal(result, scene, new Screen(9, 20, false))).doesNotContain("\033");
  }
}
