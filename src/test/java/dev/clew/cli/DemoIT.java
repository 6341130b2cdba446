package dev.clew.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.testing.Child;
import dev.clew.testing.Product;
import dev.clew.testing.Product.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoIT {
  @Test
  void answersTheExamplesThenOnesOwnAndLeavesNothingBehind(@TempDir Path temporary)
      throws IOException {
    Map<String, String> environment =
        Map.of(
            "CLEW_JAVA_OPTS", "-Djava.io.tmpdir=" + temporary,
            "KAFKA_SECURITY_PROTOCOL", "SASL_SSL",
            "CLEW_REQUEST_TOPIC", "for-another-cluster");
    // Away from the checkout, where it would advise ./clew, which builds.
    String clew = Product.home().resolve("bin/clew").toString();
    var command = List.of("sh", "-c", "cd \"$0\" && exec \"$1\" demo", temporary.toString(), clew);
    try (Child demo = Child.start(command, environment, "").awaitOutput("Ctrl-C stops")) {
      try (Stream<Path> examples = Files.list(Path.of("examples"))) {
        assertThat(examples.filter(Files::isRegularFile).map(file -> file.getFileName().toString()))
            .filteredOn(name -> !name.endsWith(".md"))
            .isNotEmpty()
            .allMatch(name -> demo.out().contains("\n" + name + " "));
      }
      assertThat(demo.out()).contains(" SOLVED ").doesNotContain("INVALID", "FAILED");

      String advice =
          demo.out()
              .lines()
              .filter(line -> line.startsWith("  export ") || line.startsWith("  echo "))
              .collect(Collectors.joining("\n"));
      Run own = Product.run(List.of("bash", "-c", advice), Map.of(), "");
      assertThat(own.out()).contains("\"status\":\"SOLVED\",\"length\":3");

      List<ProcessHandle> children = demo.process().descendants().toList();
      demo.terminate();
      assertThat(children).isNotEmpty().noneMatch(ProcessHandle::isAlive);
      assertThat(temporary.toFile().list()).noneMatch(name -> name.startsWith("clew-"));
      assertThat(demo.err()).isEmpty();
    }
  }
}
