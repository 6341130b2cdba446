package dev.clew.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.format.text.source.TextOptions;
import dev.clew.solve.result.Result;
import dev.clew.testing.Answers;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Files written on one line, where a slash is a line break and a tilde is a space. */
final class TextFiles {
  /** None of these may change an answer. */
  static final List<UnaryOperator<String>> WAYS_OF_SAVING =
      List.of(
          text -> text,
          text -> text.replace("\n", "\r\n"),
          text -> text.replace("\n", "\r"),
          text -> "\uFEFF" + text,
          text -> "\n" + text + "\n\n",
          text -> text.replace("\n", " \t\n"),
          String::stripTrailing);

  private TextFiles() {}

  /** A backslash stands for a real slash. */
  static String fileOf(String row) {
    return row.replace('/', '\n').replace('~', ' ').replace('\\', '/') + "\n";
  }

  /** From such as {@code wall=# start=0,0}. */
  static TextOptions optionsOf(@Nullable String written) {
    Map<String, String> given = new HashMap<>();
    if (written != null) {
      for (String option : written.split(" ", -1)) {
        given.put(option.split("=", 2)[0], option.split("=", 2)[1].replace('~', ' '));
      }
    }
    return new TextOptions(
        given.get("wall"), given.get("floor"), given.get("start"), given.get("goal"));
  }

  static List<Result> solve(
      byte[] bytes, @Nullable Path file, @Nullable TextFormat format, @Nullable String options) {
    var reading = new TextFile.Reading(format, optionsOf(options), 1 << 20, 0);
    Entries entries = new TextFile(new ByteArrayInputStream(bytes), file, reading);
    List<Result> results = new ArrayList<>();
    try {
      for (Entry entry = entries.next(); entry != null; entry = entries.next()) {
        results.add(Answers.SOLVER.solve(entry.decoder().apply(() -> "unnamed")));
      }
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return results;
  }

  static List<Result> solve(String text, @Nullable String options) {
    return solve(text.getBytes(UTF_8), null, null, options);
  }

  /** Each result's length, or else its message or status. The format is left to be detected. */
  static String lengths(String text, @Nullable String options) {
    StringJoiner lengths = new StringJoiner(" ");
    for (Result result : solve(text, options)) {
      if (result.solution() != null) {
        lengths.add(Integer.toString(result.solution().length()));
      } else {
        lengths.add(result.error() == null ? result.status().name() : result.error().message());
      }
    }
    return lengths.toString();
  }
}
