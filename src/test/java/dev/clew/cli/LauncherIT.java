package dev.clew.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.testing.Product;
import dev.clew.testing.Product.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherIT {
  private static final String MAZE =
      "{\"id\": \"é→\", \"puzzle\": {\"type\": \"maze\", \"grid\": [\"SG\"]}}";

  @Test
  void runsThroughLinksFromAFolderWithSpacesInAnyLocale(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("maze.json"), MAZE);
    String script =
        """
        cd "$1" && mkdir "my apps" bin && cp -R "$2" "my apps/clew 1"
        ln -s "clew 1/bin/clew" "my apps/current" && ln -s "../my apps/current" bin/clew
        name=$(printf 'caf\\303\\251.json') && mv maze.json "$name"
        bin/clew solve "$name" && rm "$name"
        """;
    Run run =
        Product.run(
            List.of("sh", "-ec", script, "sh", folder.toString(), Product.home().toString()),
            Map.of("LC_ALL", "C"),
            "");
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).hasLineCount(1).startsWith("{\"id\":\"é→\",\"status\":\"SOLVED\"");
  }

  @Test
  void theUsersJavaOptionsWin() {
    String options = "-Xmx96m -XX:+UseSerialGC -XX:+PrintCommandLineFlags";
    Run run = Product.run(Map.of("CLEW_JAVA_OPTS", options), MAZE, "solve");
    assertThat(run.err()).contains("MaxHeapSize=" + (96 << 20), "+UseSerialGC");
    assertThat(run.out()).hasLineCount(1).contains("SOLVED");
  }

  @Test
  void saysThatJavaIsMissing() {
    Run run = Product.run(Map.of("JAVA_HOME", "/no/such/java"), "", "--version");
    assertThat(run.err()).hasLineCount(1).contains("/no/such/java", "JAVA_HOME");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aWrongCallExitsWithTwo() {
    Run run = Product.run(Map.of(), "", "solv");
    assertThat(run.err()).contains("Did you mean", "clew solve").doesNotContain("Exception");
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void knowsItsVersion() {
    String release = Product.home().getFileName().toString();
    assertThat(Product.run(Map.of(), "", "--version"))
        .isEqualTo(new Run(0, release.replaceFirst("-", " ") + "\n", ""));
  }

  @Test
  void completesACommandsOptionsInBash() {
    String script =
        Product.run(Map.of(), "", "completion").out()
            + "COMP_WORDS=(clew load --ra); COMP_LINE='clew load --ra'; COMP_CWORD=2\n"
            + "_complete_clew; echo \"${COMPREPLY[@]}\"\n";
    assertThat(Product.run(List.of("bash"), Map.of(), script).out()).isEqualTo("--rate\n");
  }
}
