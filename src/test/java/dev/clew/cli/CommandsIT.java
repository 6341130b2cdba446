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
            Map.of("CLEW_JAVA_OPTS", "-Xmx128m -XX:ActiveProcessorCount=4"),
            Answers.json(input),
            "solve");
    assertThat(field(run, "status")).hasSize(4).containsOnly("MEMORY_LIMIT");
    assertThat(run.status()).isZero();
  }

  @Test
  void manyThreadsAnswerLargeMazesInASmallHeapAsOneDoes() throws IOException {
    String rows = ("'" + ".".repeat(2800) + "',").repeat(2798);
    String maze =
        "{'path': 'none', 'timeoutMs': 60000, 'puzzle': {'type': 'maze', 'grid': ['S%1$s', %2$s '%1$sG']}}\n"
            .formatted(".".repeat(2799), rows);
    Path file = Files.writeString(folder.resolve("large.jsonl"), Answers.json(maze).repeat(16));
    Map<String, String> host = Map.of("CLEW_JAVA_OPTS", "-Xmx160m -XX:ActiveProcessorCount=16");
    Run run = Product.run(host, "", "solve", "--threads", "16", file.toString());
    assertThat(field(run, "length")).hasSize(16).containsOnly("5598");
  }

  /** The pipe is held open until the bar has been seen. */
  @Test
  void aLongBatchShowsItsProgressAndClearsItAtTheEnd() {
    String script =
        "touch \"$1\"; { echo \"$2\"; until grep -q Answered \"$1\"; do sleep 0.1; done; }"
            + " | \"$0\" solve 2>\"$1\"";
    Path errors = folder.resolve("errors");
    String request = Answers.json("{'puzzle': {'type': 'maze', 'grid': ['SG']}}");
    List<String> command =
        List.of("bash", "-c", script, Product.home() + "/bin/clew", errors.toString(), request);
    Run run = Product.run(command, Map.of("CLEW_JAVA_OPTS", "-Dclew.stderr.terminal=true"), "");
    assertThat(field(run, "status")).containsExactly("SOLVED");
    assertThat(errors).content().contains("Answered").endsWith("\r\033[K");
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
  void compareRefusesATaskThatTakesNoAlgorithm() {
    String game = "{'task': 'verify', 'played': [], 'puzzle': {'type': 'maze', 'grid': ['SG']}}";
    assertThat(clew(game, "compare", "-").err())
        .contains("algorithm: has no use in the task verify");
  }

  @Test
  void compareShowsWhatBacktrackingCostsAndWhatAnEstimateBuys() {
    Path svg = folder.resolve("all.svg");
    Run run =
        clew("", "compare", "examples/rooms.txt", "--timeout-ms", "30000", "--svg", svg.toString());
    assertThat(svg).content().contains(">bfs<", ">dfs-any<", ">idastar<");
    assertThat(run.out().lines().filter(line -> line.matches("\\S+ +SOLVED +14 .*"))).hasSize(8);
    assertThat(run.out())
        .containsPattern("dfs expanded [0-9,]{3,} times as many states as bfs")
        .containsPattern("iddfs expanded [0-9,]{3,} times as many states as idastar");
  }
}
