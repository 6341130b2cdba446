package dev.clew.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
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

/** {@code clew check}, run as a user runs it. */
class CheckIT {
  private static final String FORMATS = "src/test/resources/formats/";

  @TempDir Path folder;

  private static Run clew(String input, String... arguments) {
    return Product.run(Map.of(), Answers.json(input), arguments);
  }

  private static String maze(String id, String more, String... rows) {
    return "{'id': '%s', %s 'puzzle': {'type': 'maze', 'grid': ['%s']}}\n"
        .formatted(id, more, String.join("', '", rows));
  }

  private static List<JsonNode> levels(Run run) {
    return run.out().lines().map(Answers::parse).toList();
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
            {'id': 'any', 'algorithm': 'dfs-any', 'puzzle': {'type': 'maze', 'grid': ['S#G', '...']}}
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
  void noParIsTakenOnTrustOrMissedForItsLetterCase() {
    Run run =
        clew(
            maze("capital", "'meta': {'Par': 9},", "S.G")
                + maze("both", "'meta': {'par': 2, 'PAR': 3},", "S.G")
                + maze("hint", "'played': ['R'], 'par': 1, 'meta': {'par': 1},", "S.G")
                + maze("game", "'task': 'verify', 'played': [], 'meta': {'par': 1},", "S.G")
                + maze("template", "'task': 'generate', 'par': 1, 'meta': {'par': 1},", "S.G"),
            "check",
            "-");
    assertThat(run.out()).endsWith("0 of 5 levels ok\n");
    assertThat(run.err())
        .contains(
            "capital: par is 2, but recorded as 9",
            "both: par is 2, but recorded as 3",
            "hint: par is 2, but recorded as 1",
            "game: par is 2, but recorded as 1",
            "template: invalid: task: this request is not one level");
  }

  @Test
  void aLevelIsCheckedFromItsStartWhereverAPlayerStands() {
    String stuck =
        "{'id': 'stuck', 'meta': {'par': 3}, 'played': ['R'], 'puzzle': {'type': 'sokoban',"
            + " 'grid': ['#####', '#   #', '#@$ #', '# . #', '#####']}}\n";
    String lastMove = maze("near", "'played': ['R'], 'maxMoves': 1, 'meta': {'par': 2},", "S.G");
    assertThat(clew(stuck + lastMove, "check", "-").out()).endsWith("2 of 2 levels ok\n");
  }

  @Test
  void aLevelWithNoParIsNotCalledOkAndFailsWhereOneIsRequired() {
    String level = maze("a", "'meta': {'pra': 9},", "S.G");
    Run run = clew(level, "check", "-");
    assertThat(run.out()).contains("2  solvable, no par recorded\n", "0 of 1 levels ok");
    assertThat(run.status()).isZero();
    assertThat(clew(level, "check", "-", "--require", "par").status()).isEqualTo(1);
  }

  @Test
  void anIdMayNotRepeatButAFileNameMay() throws IOException {
    for (String world : List.of("one", "two")) {
      Path levels = Files.createDirectory(folder.resolve(world));
      Files.writeString(levels.resolve("a.json"), Answers.json(maze("same", "", "SG")));
      Files.writeString(levels.resolve("b.txt"), "S.G\n");
    }
    Run run = clew("", "check", folder.toString(), folder + "/one/a.json");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err().lines())
        .containsExactly(
            "clew: %1$s/two/a.json:1: level same: has the same id as %1$s/one/a.json:1"
                .formatted(folder));
  }

  @Test
  void everyKindCanBeHeldToOneSolutionAndNoWayToGetStuck() {
    String pack =
        """
        {'id': 'maze', 'puzzle': {'type': 'maze', 'grid': ['S.', '.G']}}
        {'id': 'knights', 'puzzle': {'type': 'knights', 'board': ['1*111', '01111', '00111', '00001', '00000']}}
        {'id': 'tiles', 'puzzle': {'type': 'tiles', 'board': [[0, 3], [2, 1]]}}
        {'id': 'pieces', 'puzzle': {'type': 'pieces', 'edges': [['a', 'b']], 'start': {'a': 'x'}, 'goal': {'b': 'x'}}}
        {'id': 'blocks', 'puzzle': {'type': 'blocks', 'grid': ['AA.'], 'goal': {'A': {'row': 0, 'col': 1}}}}
        {'id': 'sokoban', 'puzzle': {'type': 'sokoban', 'grid': ['#####', '#   #', '#@$.#', '#   #', '#####'], 'minimize': 'pushes'}}
        """;
    Run run = clew(pack, "check", "-", "--json", "--require", "unique,never-stuck");
    assertThat(levels(run))
        .extracting(level -> level.get("par") + " " + level.get("passed"))
        .containsExactly("2 false", "1 true", "6 false", "1 true", "1 true", "1 false");
    assertThat(run.err())
        .contains(
            "maze: has 2 optimal solutions",
            "tiles: has 2 optimal solutions",
            "sokoban: a player is stuck after ");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aMirrorImageHasTheSameRank() {
    String pack =
        maze("long", "", "S....G")
            + maze("shut", "", "S#G")
            + maze("narrow", "", "S..", "##.", "..G")
            + maze("open", "", "S..", "...", "..G")
            + maze("mirrored", "", "..S", ".##", "G..");
    assertThat(levels(clew(pack, "check", "-", "--rank", "--json")))
        .extracting(level -> level.get("id").asText() + " " + level.path("rank"))
        .containsExactly("open 1", "narrow 2", "mirrored 2", "long 4", "shut ");
  }
}
