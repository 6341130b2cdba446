package dev.clew.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.testing.Answers;
import dev.clew.testing.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual is true: its sessions print what it shows, and its requests and links work. */
class DocsIT {
  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(Stream.of(Path.of("README.md")), docs.sorted())
          .filter(page -> page.toString().endsWith(".md"))
          .toList();
    }
  }

  private static List<MatchResult> find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().toList();
  }

  private static String withoutTimes(String text) {
    return text.replaceAll("\"solveMicros\":[0-9.]+|[0-9.]+ (µs|ms|s)\\b", "TIME")
        .replaceAll(" +", " ")
        .stripTrailing();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachSessionPrintsWhatThePageShows(Path page) throws IOException {
    String path = Product.home().resolve("bin") + ":" + System.getenv("PATH");
    for (MatchResult block : find("(?s)```console\n(.*?)```", Files.readString(page))) {
      for (MatchResult step : find("(?m)^\\$ (.*)\n((?:(?!\\$ ).*\n)*)", block.group(1))) {
        String command = step.group(1).replace("./clew", "clew");
        Product.Run run = Product.run(List.of("bash", "-c", command), Map.of("PATH", path), "");
        assertThat(withoutTimes(run.out())).as(command).isEqualTo(withoutTimes(step.group(2)));
      }
    }
  }

  @Test
  void eachRequestShownIsSolved() throws IOException {
    assertThat(find("(?s)```json\n(.*?)```", Files.readString(Path.of("docs", "requests.md"))))
        .extracting(block -> Answers.to(block.group(1)).get("status").asText())
        .containsExactly("SOLVED", "SOLVED", "SOLVED", "SOLVED");
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachLinkLeadsSomewhere(Path page) throws IOException {
    for (MatchResult link : find("]\\((?!http)([^)#]*)#?([^)]*)\\)", Files.readString(page))) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (!link.group(2).isEmpty()) {
        assertThat(find("(?m)^#+ (.*)", Files.readString(target)))
            .as("headings of %s", target)
            .extracting(
                heading ->
                    heading
                        .group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
            .contains(link.group(2));
      }
    }
  }
}
