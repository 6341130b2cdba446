package dev.clew.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.solve.Solver;
import dev.clew.testing.Answers;

/** Solves puzzles once each, within a search's share of a 1 GiB container, and prints a line. */
final class TimedPuzzles {
  private static final Solver SOLVER = Answers.withMemory(100 << 20);

  private TimedPuzzles() {}

  static void report(String name, JsonNode puzzle) {
    print(name, solve(puzzle));
  }

  static JsonNode solve(JsonNode puzzle) {
    return Answers.to(Samples.request(puzzle).withTimeoutMs(1000), SOLVER);
  }

  static void print(String name, JsonNode result) {
    System.out.printf(
        "%-56s %-12s %7s moves, bound %7s %,11d expanded %9.1f ms  %s%n",
        name,
        result.get("status").asText(),
        result.path("length").asText("no"),
        result.path("lowerBound").asText(),
        result.at("/stats/expanded").asLong(),
        result.at("/stats/solveMicros").asDouble() / 1000,
        result.at("/stats/method").asText());
  }
}
