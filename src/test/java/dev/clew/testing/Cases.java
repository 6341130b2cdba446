package dev.clew.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Requests with their right answers, computed by plain reference solvers. */
public final class Cases {
  private static final Path FOLDER = Path.of("src", "test", "resources", "cases");

  private Cases() {}

  public static List<String> files() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  /** Each has a {@code request} and an {@code expect}. */
  public static List<JsonNode> in(String file) throws IOException {
    return Files.readAllLines(FOLDER.resolve(file)).stream().map(Answers::parse).toList();
  }
}
