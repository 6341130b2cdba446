package dev.clew.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.testing.Answers;
import dev.clew.testing.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual is true: its sessions print what it shows, and its requests and links work. */
class DocsIT {
  /** The pages that must show a session, beside every page in docs/puzzles. */
  private static final List<String> WITH_SESSIONS =
      List.of(
          "README.md", "docs/commands.md", "docs/files.md", "docs/pictures.md", "docs/recipes.md");

  private static final String SESSION = "(?ms)^```console\n(.*?)^```";
  private static final String LINK = "]\\((?!http)([^)#]*)#?([^)]*)\\)";

  @TempDir Path folder;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(Path.of("docs"))) {
      return Stream.concat(Stream.of(Path.of("README.md")), docs.sorted())
          .filter(page -> page.toString().endsWith(".md"))
          .toList();
    }
  }

  /** A session is known by its prompt, so that one in a block of the wrong kind fails. */
  static Set<Path> pagesWithSessions() throws IOException {
    Set<Path> chosen = new TreeSet<>(WITH_SESSIONS.stream().map(Path::of).toList());
    for (Path page : pages()) {
      if (page.startsWith("docs/puzzles")
          || !find("(?m)^ *\\$ ", Files.readString(page)).isEmpty()) {
        chosen.add(page);
      }
    }
    return chosen;
  }

  private static List<MatchResult> find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().toList();
  }

  private static String withoutTimes(String text) {
    return text.replaceAll("\"solveMicros\":[0-9.]+|[0-9.]+ (µs|ms|s)\\b", "TIME")
        .replaceAll(" +", " ")
        .stripTrailing();
  }

  /** A page's commands share a scratch folder that has the examples, so they may write files. */
  @ParameterizedTest
  @MethodSource("pagesWithSessions")
  void eachSessionPrintsWhatThePageShows(Path page) throws IOException {
    Files.createSymbolicLink(folder.resolve("examples"), Path.of("examples").toAbsolutePath());
    String path = Product.home().resolve("bin") + ":" + System.getenv("PATH");
    String text = Files.readString(page);
    int ran = 0;
    for (MatchResult block : find(SESSION, text)) {
      // A command goes on after a line that ends in a backslash or a pipe.
      String step = "(?m)^\\$ ((?:.*[\\\\|]\n)*.*)\n((?:(?!\\$ ).*\n)*)";
      for (MatchResult shown : find(step, block.group(1))) {
        String command = shown.group(1).replace("./clew", "clew");
        List<String> call =
            List.of("bash", "-c", "cd \"$0\" || exit; " + command, folder.toString());
        Product.Run run = Product.run(call, Map.of("PATH", path), "");
        assertThat(withoutTimes(run.out()))
            .as("%s%n%s", command, run.err())
            .isEqualTo(withoutTimes(shown.group(2)));
        if (shown.group(2).isEmpty()) {
          assertThat(run.status()).as("%s%n%s", command, run.err()).isZero();
        }
        ran++;
      }
    }
    assertThat(ran)
        .as("commands run on %s", page)
        .isPositive()
        .isEqualTo(find("(?m)^ *\\$ ", text).size());
  }

  @Test
  void eachRequestShownIsAnswered() throws IOException {
    List<String> requests = new ArrayList<>();
    for (Path page : pages()) {
      find("(?ms)^```json\n(.*?)^```", Files.readString(page)).stream()
          .map(block -> block.group(1))
          .filter(block -> block.contains("\"puzzle\"") && !block.contains("\"status\""))
          .forEach(requests::add);
    }
    assertThat(requests)
        .isNotEmpty()
        .allSatisfy(
            request ->
                assertThat(Answers.to(request.getBytes(UTF_8)).get("status").asText())
                    .as(request)
                    .isIn("SOLVED", "UNSOLVABLE", "UNFINISHED"));
  }

  @Test
  void eachLinkLeadsSomewhere() throws IOException {
    List<String> broken = new ArrayList<>();
    int followed = 0;
    for (Path page : pages()) {
      String prose = Files.readString(page).replaceAll("(?ms)^```.*?^```|`[^`\n]*`", "");
      for (MatchResult link : find(LINK, prose)) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        if (!Files.exists(target)
            || !(link.group(2).isEmpty() || anchorsOf(target).contains(link.group(2)))) {
          broken.add(page + ": " + link.group());
        }
        followed++;
      }
    }
    assertThat(broken).isEmpty();
    assertThat(followed).isPositive();
  }

  private static List<String> anchorsOf(Path page) throws IOException {
    return find("(?m)^#+ (.*)", Files.readString(page)).stream()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }
}
