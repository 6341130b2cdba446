package dev.clew.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.testing.Answers;
import dev.clew.testing.Product;
import dev.clew.testing.Product.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that need no broker, run as a user runs them. */
class CommandsIT {
  private static final String FORMATS = "src/test/resources/formats/";

  @TempDir Path folder;

  private static Run clew(String input, String... arguments) {
    return Product.run(Map.of(), Answers.json(input), arguments);
  }

  private static List<String> field(Run run, String name) {
    return run.out().lines().map(line -> Answers.parse(line).path(name).asText()).toList();
  }

  @Test
  void resultsComeInInputOrderAndABrokenLineIsOneOfThem() {
    String slow =
        "{'algorithm': 'iddfs', 'timeoutMs': 200, 'puzzle': {'type': 'knights',"
            + " 'board': ['00000', '10000', '11*00', '11110', '11111']}}\n";
    String quick = "{'puzzle': {'type': 'maze', 'grid': ['SG']}}\n";
    Run run = clew(slow + "{'puzzle':\n" + quick.repeat(9000), "solve", "--threads", "3");
    assertThat(field(run, "id"))
        .isEqualTo(IntStream.rangeClosed(1, 9002).mapToObj(Integer::toString).toList());
    assertThat(field(run, "status")).startsWith("TIMEOUT", "INVALID", "SOLVED").endsWith("SOLVED");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).isEmpty();
  }

  @Test
  void allWorkersAtTheirWorstFitASmallHeap() {
    String request =
        "{'algorithm': '%s', 'timeoutMs': 60000, 'puzzle': {'type': 'tiles', 'board':"
            + " [[0, 15, 14, 13], [12, 11, 10, 9], [8, 7, 6, 5], [4, 3, 2, 1]]}}\n";
    String input =
        List.of("bfs", "astar", "dfs", "dfs-memo").stream()
            .map(request::formatted)
            .collect(joining());
    Run run =
        Product.run(
            Map.of("CLEW_JAVA_OPTS", "-Xmx512m"), Answers.json(input), "solve", "--threads", "4");
    assertThat(field(run, "status")).hasSize(4).containsOnly("MEMORY_LIMIT");
    assertThat(run.status()).isZero();
  }

  @Test
  void aFileIsReadForWhatItIs() throws IOException {
    Path svg = folder.resolve("out.svg");
    Run run =
        clew(
            "S.G",
            "solve",
            "examples/maze.txt",
            "-",
            FORMATS + "small.map.scen",
            "--svg",
            svg.toString());
    assertThat(field(run, "length")).containsExactly("236", "2", "5", "3");
    assertThat(field(run, "id")).containsExactly("maze.txt", "2", "3", "4");
    assertThat(Files.readString(svg)).contains("236 moves");
    assertThat(folder.resolve("out-4.svg")).exists();
  }

  @Test
  void aDrawingCanBeGivenAnAlgorithmAndAnyNameInAnyLocale() {
    String script =
        "f=$1/$'\\303\\251'.txt; echo S.G >\"$f\"; \"$0\" solve --algorithm DFS-any \"$f\"";
    List<String> command =
        List.of("bash", "-c", script, Product.home() + "/bin/clew", folder.toString());
    assertThat(Product.run(command, Map.of("LC_ALL", "", "LANG", "xx_XX.UTF-8"), "").out())
        .contains("\"id\":\"é.txt\"", "\"method\":\"dfs-any\"");
  }

  @Test
  void aJudgeGetsExactlyItsOutputAndMistakesGoToStandardError() {
    assertThat(clew("", "solve", "--format", "scoi2005", FORMATS + "scoi2005.txt"))
        .isEqualTo(new Run(0, "7\n-1\n", ""));
    Run wrong = clew("1\n\n11111\n11111\n00*11\n00001\n00000\n", "solve", "--format", "SCOI2005");
    assertThat(wrong.out()).isEmpty();
    assertThat(wrong.err()).startsWith("clew: standard input: line 3: ").contains("13 black");
    assertThat(wrong.status()).isEqualTo(1);
  }

  @Test
  void aWrongCallExitsWithTwo() {
    assertThat(clew("", "solve", "nowhere.json").err())
        .startsWith("clew: nowhere.json: no such file");
    assertThat(clew("SG", "solve", "--svg", folder.resolve("a.txt").toString()).status())
        .isEqualTo(2);
    assertThat(clew("", "solve", "--algorithm", "best").err()).contains("one of auto, bfs");
    assertThat(clew("", "solve", "--threads", "0").status()).isEqualTo(2);
  }

  @Test
  void checkNamesEachLevelThatFails() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("world")).resolve("pack.JSONL"),
        Answers.json(
            """
            {'id': 'good', 'meta': {'par': 1}, 'puzzle': {'type': 'maze', 'grid': ['SG']}}
            {'id': 'moved', 'meta': {'par': 1}, 'puzzle': {'type': 'maze', 'grid': ['S.G']}}
            {'id': 'shut', 'puzzle': {'type': 'maze', 'grid': ['S#G']}}
            {'id': 'typo\\u001b', 'puzzle': {'type': 'maze', 'grid': ['S?G']}}
            {'id': 'any', 'algorithm': 'dfs-any', 'puzzle': {'type': 'maze', 'grid': ['S.G']}}
            {'id': 'text', 'meta': {'par': 'two'}, 'puzzle': {'type': 'maze', 'grid': ['S.G']}}
            """));
    Run run = clew("", "check", folder.toString(), FORMATS + "small.map.scen");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).containsPattern("good +1  ok").endsWith("3 of 8 levels ok\n");
    assertThat(run.err())
        .contains(
            "pack.JSONL:2: level moved: par is 2, but recorded as 1",
            "pack.JSONL:3: level shut: unsolvable",
            "pack.JSONL:4: level typo\\u001B: invalid",
            "pack.JSONL:5: level any: unproved",
            "pack.JSONL:6: level text: invalid: meta.par");
  }

  @Test
  void aCostMayBeRecordedRoundedButNotWrongly() {
    // It costs 3,000,001 and three diagonal steps, which is 3,000,005.24.
    String level =
        "{'meta': {'par': %s}, 'puzzle': {'type': 'maze', 'diagonal': true, 'costs': {'~': 1000000},"
            + " 'grid': ['S...####', '....####', '....####', '....~~~G']}}\n";
    String small =
        "{'meta': {'par': %s}, 'puzzle': {'type': 'maze', 'diagonal': true, 'grid': ['S.', '.G']}}\n";
    String input =
        level.formatted(3000005)
            + small.formatted(1.41)
            + small.formatted(1.5)
            + small.formatted(1);
    assertThat(
            clew(input, "check", "-")
                .out()
                .lines()
                .skip(1)
                .limit(4)
                .map(row -> row.endsWith(" ok")))
        .containsExactly(true, true, false, false);
  }

  @Test
  void checkFollowsLinksAndPassesOverHiddenFolders() throws IOException {
    Files.createSymbolicLink(folder.resolve("linked"), Path.of("examples/levels").toAbsolutePath());
    Files.writeString(Files.createDirectory(folder.resolve(".editor")).resolve("a.json"), "{}");
    assertThat(clew("", "check", folder.toString()).out()).endsWith("3 of 3 levels ok\n");
  }

  @Test
  void checkFailsWhereItFindsNothingToCheck() {
    assertThat(clew("", "check", folder.toString()).status()).isEqualTo(1);
  }

  @Test
  void compareShowsWhatBacktrackingCostsAndWhatAnEstimateBuys() {
    Run run = clew("", "compare", "examples/rooms.txt", "--timeout-ms", "30000");
    assertThat(run.out().lines().filter(line -> line.matches("\\S+ +SOLVED +14 .*"))).hasSize(8);
    assertThat(run.out())
        .containsPattern("dfs expanded [0-9,]{3,} times as many states as bfs")
        .containsPattern("iddfs expanded [0-9,]{3,} times as many states as idastar");
  }
}
