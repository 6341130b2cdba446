package dev.clew.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.format.json.JsonSplitter;
import dev.clew.format.json.ResultJson;
import dev.clew.format.picture.Picture;
import dev.clew.format.picture.svg.SvgPicture;
import dev.clew.format.picture.terminal.Screen;
import dev.clew.format.picture.terminal.TerminalPicture;
import dev.clew.format.text.TextFile;
import dev.clew.format.text.TextFormat;
import dev.clew.format.text.source.TextOptions;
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
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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

  private static final List<TextOptions> OPTIONS =
      List.of(
          TextOptions.NONE,
          new TextOptions("#1%", null, "0,0", "1,1"),
          new TextOptions(null, " ", null, null),
          new TextOptions(" ", ".0", "P", "3"),
          new TextOptions(null, null, "0,0", "0,2"),
          new TextOptions(null, null, null, "snail"));

  private Fuzzing() {}

  /** The entry that Jazzer looks for. Every reader gets every input. */
  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    check(Answers.READER.read(bytes, () -> "1"));
    checkAll(new JsonSplitter(new ByteArrayInputStream(bytes), Answers.READER, false));
    for (TextFormat format : TextFormat.values()) {
      checkAll(asText(bytes, format, TextOptions.NONE));
    }
    for (TextOptions options : OPTIONS) {
      checkAll(asText(bytes, null, options));
    }
  }

  private static Entries asText(byte[] bytes, @Nullable TextFormat format, TextOptions options) {
    return new TextFile(
        new ByteArrayInputStream(bytes),
        MAPS.resolve("-"),
        new TextFile.Reading(format, options, 1 << 20, bytes.length % 2 * 1000));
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
    Picture picture = null;
    if (result.error() != null) {
      // A fuzzer learns to put these words into its input, where quoting them is right.
      String unquoted = result.error().message().replaceAll("\".*\"|'.*'", "");
      assertThat(unquoted).isNotBlank().doesNotContainPattern(JAVA_WORDS);
    } else {
      picture = Picture.of((Request) submission, result);
    }
    if (picture != null) {
      SvgPicture.write(result, picture, Writer.nullWriter());
    }
    assertThat(TerminalPicture.of(result, picture, new Screen(9, 20, false)))
        .doesNotContain("\033");
  }
}
