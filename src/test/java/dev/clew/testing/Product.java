package dev.clew.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The packaged product, run as a user runs it. For integration tests and benchmarks. */
public final class Product {
  private Product() {}

  /** How a command ended. */
  public record Run(int status, String out, String err) {}

  /** The release that {@code mvn package} leaves unpacked. */
  public static Path home() {
    try (Stream<Path> entries = Files.list(Path.of("target", "dist"))) {
      return entries.filter(Files::isDirectory).findFirst().orElseThrow().toAbsolutePath();
    } catch (IOException e) {
      throw new UncheckedIOException("Run mvn package first.", e);
    }
  }

  /** Starts {@code bin/clew} with more variables in its environment, and no input. */
  public static Child start(Map<String, String> environment, String... arguments) {
    return Child.start(command(arguments), environment, "");
  }

  /** Runs {@code bin/clew} to its end. */
  public static Run run(Map<String, String> environment, String input, String... arguments) {
    return run(command(arguments), environment, input);
  }

  /** Runs any command to its end. */
  public static Run run(List<String> command, Map<String, String> environment, String input) {
    try (Child child = Child.start(command, environment, input)) {
      return new Run(child.awaitExit(), child.out(), child.err());
    }
  }

  private static List<String> command(String... arguments) {
    List<String> command = new ArrayList<>(List.of(home().resolve("bin/clew").toString()));
    command.addAll(List.of(arguments));
    return command;
  }
}
