package dev.clew.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.clew.testing.Answers;
import dev.clew.testing.Product;
import dev.clew.testing.Product.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code clew generate}, run as a user runs it. */
class GenerateIT {
  @TempDir Path folder;

  private static Run generate(String arguments) {
    return Product.run(Map.of(), "", ("generate " + arguments).split(" "));
  }

  private static List<JsonNode> requests(Run run) {
    assertThat(run.err()).isEmpty();
    assertThat(run.status()).isZero();
    return run.out().lines().map(Answers::parse).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "maze --size 7x9",
        "knights",
        "tiles --size 2x4",
        "pieces",
        "blocks --size 5 --pieces 7",
        "sokoban --size 6x7",
        "examples/rooms.txt"
      })
  void eachPuzzleHasTheParThatItRecordsByPlainBreadthFirstSearch(String source) {
    List<JsonNode> made = requests(generate(source + " --par 4-8 --count 3 --seed a"));
    assertThat(made).extracting(level -> level.at("/meta/par").asInt()).containsExactly(4, 6, 8);
    for (JsonNode level : made) {
      JsonNode result = Answers.to(((ObjectNode) level).put("algorithm", "bfs"));
      assertThat(result.get("length")).isEqualTo(level.at("/meta/par"));
    }
  }

  @Test
  void aSeedGivesTheSameDifferentPuzzlesOnAnyThreadsAndAsATask() {
    String call = "tiles --size 3 --par 5 --count 8 --seed day-1 --threads ";
    List<JsonNode> made = requests(generate(call + 1));
    assertThat(requests(generate(call + 2))).isEqualTo(made);
    assertThat(made).extracting(level -> level.get("puzzle")).hasSize(8).doesNotHaveDuplicates();
    JsonNode byTask =
        Answers.to(
            "{'task': 'generate', 'par': 5, 'seed': 'day-1', 'puzzle': {'type': 'tiles',"
                + " 'board': [[1, 2, 3], [4, 5, 6], [7, 8, 0]]}}");
    assertThat(made.get(0).get("puzzle")).isEqualTo(byTask.get("puzzle"));
  }

  @Test
  void itStopsWithTheCauseWhereThereAreNoMore() {
    Run few = generate("tiles --size 2 --par 1 --count 9 --seed a");
    assertThat(few.out().lines()).hasSize(2);
    assertThat(few.err()).contains("cannot make tiles-3", "already made");
    assertThat(few.status()).isEqualTo(1);
    assertThat(generate("tiles --size 2 --par 7").err())
        .contains("no start of this puzzle has par 7");
  }

  @Test
  void aJudgeGetsInputsAndAnswersByItsOwnRules() throws IOException {
    assertThat(testsFor("scoi2005 --par 14-16 --count 3", "1.out")).isEqualTo("14\n15\n-1\n");
    assertThat(testsFor("uva10422 --par 3", "1.out")).isEqualTo("Solvable in 3 move(s).\n");
    assertThat(testsFor("p1379 --par 3-9 --count 2", "2.out")).isEqualTo("9\n");
    assertThat(testsFor("cses1193 --size 5x7 --par 8", "1.out")).matches("YES\n8\n[UDLR]{8}\n");
    assertThat(folder.resolve("cses1193/1.in")).content().matches("5 7\n([.#AB]{7}\n){5}");
    assertThat(generate("--par 3 --format p1379 --out " + folder.resolve("p1379")).err())
        .contains("already holds tests");
  }

  private String testsFor(String call, String file) throws IOException {
    Path tests = folder.resolve(call.substring(0, call.indexOf(' ')));
    assertThat(generate("--seed a --format " + call + " --out " + tests).status()).isZero();
    return Files.readString(tests.resolve(file));
  }

  @Test
  void aFailureShowsAPathsControlCharactersAsEscapes() throws IOException {
    Path notAFolder = Files.createFile(folder.resolve("a\u001B"));
    assertThat(generate("--par 3 --format p1379 --out " + notAFolder).err())
        .contains("cannot write test 1", "a\\u001B")
        .doesNotContain("\u001B");
  }

  @Test
  void aWrongCallSaysWhatWouldBeRight() {
    Map.of(
            "tile --par 3",
            "one of maze, knights",
            "tiles --par 3 --size 11",
            "from 2x2 to 10x10",
            "tiles --par 3 --goal snail",
            "give a file in place of tiles",
            "maze --par 3 --format movingai",
            "must name a judge",
            "tiles --par 3..5",
            "a range such as 10-20",
            "tiles --par 3 --out " + folder,
            "use > FILE")
        .forEach(
            (call, advice) -> {
              Run run = generate(call);
              assertThat(run.err()).contains(advice);
              assertThat(run.status()).isEqualTo(2);
            });
  }
}
