package dev.clew.solve;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import dev.clew.testing.Answers;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A stopped search says that it was stopped, and claims only what it proved. */
class LimitsTest {
  /** It takes 36 moves, far beyond any general algorithm's first moments. */
  private static final String FAR =
      "'puzzle': {'type': 'knights', 'board': ['00000', '10000', '11*00', '11110', '11111']}";

  @ParameterizedTest
  @ValueSource(
      strings = {"bfs", "bfs-sweep", "dfs", "dfs-memo", "dfs-any", "iddfs", "astar", "idastar"})
  void everyAlgorithmStopsForTimeCancellationAndSteps(String algorithm) {
    String options = FAR + ", 'maxMoves': 36, 'algorithm': '" + algorithm + "'";
    JsonNode late = Answers.to("{" + options + ", 'timeoutMs': 5}");
    assertThat(late.get("status").asText()).isEqualTo("TIMEOUT");
    assertThat(late.get("lowerBound").asInt()).isBetween(24, 36);

    Submission request = Answers.read("{" + options + "}");
    AtomicInteger asked = new AtomicInteger();
    assertThat(
            Answers.SOLVER
                .attempt(request, Attempt.full(false, () -> asked.incrementAndGet() > 9))
                .map(Result::status))
        .contains(Status.CANCELLED);
    assertThat(asked).hasValue(10);
    assertThat(Answers.SOLVER.attempt(request, Attempt.limitedTo(10_000, () -> false))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "bfs-sweep", "dfs", "dfs-memo", "dfs-any", "astar"})
  void everyAlgorithmThatGrowsStopsAtItsMemory(String algorithm) {
    Submission request = Answers.read("{" + FAR + ", 'algorithm': '" + algorithm + "'}");
    JsonNode result = Answers.to(request, Answers.withMemory(1 << 20));
    assertThat(result.get("status").asText()).isEqualTo("MEMORY_LIMIT");
    assertThat(result.get("lowerBound").asInt()).isBetween(24, 36);
  }

  @ParameterizedTest
  @ValueSource(strings = {"dfs", "dfs-memo", "dfs-any"})
  void aSolutionThatMeetsTheProvedBoundIsOptimal(String algorithm) {
    String open = ("'" + ".".repeat(30) + "', ").repeat(28);
    JsonNode result =
        Answers.to(
            "{'algorithm': '%s', 'puzzle': {'type': 'maze', 'grid': ['S%s', %s'G%2$s']}}"
                .formatted(algorithm, ".".repeat(29), open));
    assertThat(result.get("status").asText()).isEqualTo("SOLVED");
    assertThat(result.get("optimal").asBoolean()).isTrue();
    assertThat(result.get("length").asInt()).isEqualTo(29);
  }

  /** Each search needs most of its limit, and the pool holds two such. */
  @Test
  void theNumberOfWorkersChangesNoAnswer() throws Exception {
    Solver solver = new Solver(new Limits(60_000, 60_000, 10 << 20, 20 << 20, 0), Answers.TABLES);
    Submission request =
        Answers.read(
            "{'algorithm': 'bfs', 'puzzle': {'type': 'tiles', 'board': [[8, 6, 7], [2, 5, 4], [3, 0, 1]]}}");
    Result alone = solver.solve(request);
    assertThat(alone.solution().length()).isEqualTo(31);
    ExecutorService workers = Executors.newFixedThreadPool(16);
    try {
      for (Future<Result> crowded :
          workers.invokeAll(
              Collections.<Callable<Result>>nCopies(16, () -> solver.solve(request)))) {
        assertThat(crowded.get().solution()).isEqualTo(alone.solution());
      }
    } finally {
      workers.shutdownNow();
    }
  }

  @Test
  void aStoppedSearchKeepsItsBestSolution() {
    // The long wall keeps every solution above the first bound, so dfs cannot stop early.
    String request =
        "{'algorithm': 'dfs', 'timeoutMs': 200, %s'puzzle': {'type': 'maze', 'grid': ['S#G.........', "
            + "'.#..........', ".repeat(20)
            + "'............']}}";
    JsonNode result = Answers.to(request.formatted(""));
    assertThat(result.get("status").asText()).isEqualTo("TIMEOUT");
    assertThat(result.get("optimal").asBoolean()).isFalse();
    assertThat(result.get("length").asInt()).isGreaterThanOrEqualTo(44);
    assertThat(result.get("lowerBound").asInt()).isEqualTo(2);

    JsonNode goodEnough = Answers.to(request.formatted("'optimal': false, "));
    assertThat(goodEnough.get("status").asText()).isEqualTo("SOLVED");
    assertThat(goodEnough.get("optimal").asBoolean()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"dfs", "dfs-memo", "dfs-any"})
  void aPathOfHalfAMillionCellsNeedsNoCallStack(String algorithm) {
    StringBuilder rows = new StringBuilder("'S" + ".".repeat(998) + "'");
    for (int bend = 0; bend < 499; bend++) {
      rows.append(bend % 2 == 0 ? ", '" + "#".repeat(998) + ".'" : ", '." + "#".repeat(998) + "'");
      rows.append(", '").append(bend == 498 ? "G" : ".").append(".".repeat(998)).append("'");
    }
    String request = "{'algorithm': '%s', 'puzzle': {'type': 'maze', 'grid': [%s]}}";
    Result result = Answers.SOLVER.solve(Answers.read(request.formatted(algorithm, rows)));
    assertThat(result.status()).isEqualTo(Status.SOLVED);
    assertThat(result.solution().moves()).hasSize(500 * 998 + 998);
  }

  @Test
  void aSolutionTooLongToWriteIsAMemoryLimit() {
    String edges =
        IntStream.range(1, 250)
            .mapToObj(to -> "['%0100d', '%0100d']".formatted(to - 1, to))
            .collect(joining(","));
    String start =
        IntStream.range(0, 32)
            .mapToObj(at -> "'%0100d': %d".formatted(at, at % 218))
            .collect(joining(","));
    String goal =
        IntStream.range(218, 250)
            .mapToObj(at -> "'%0100d': %d".formatted(at, at % 218))
            .collect(joining(","));
    String request =
        "{'algorithm': 'idastar', 'puzzle': {'type': 'pieces', 'edges': [%s], 'start': {%s}, 'goal': {%s}}}";
    JsonNode result =
        Answers.to(
            Answers.read(request.formatted(edges, start, goal)), Answers.withMemory(2 << 20));
    assertThat(result.get("status").asText()).isEqualTo("MEMORY_LIMIT");
    assertThat(result.has("moves")).isFalse();
    assertThat(result.get("lowerBound").asInt()).isEqualTo(32 * 218);
  }

  @Test
  void anExpiredRequestIsNotSearched() {
    JsonNode result = Answers.to("{" + FAR + ", 'expiresAt': '2020-01-01T02:00:00+02:00'}");
    assertThat(result.get("status").asText()).isEqualTo("TIMEOUT");
    assertThat(result.at("/stats/expanded").asInt()).isZero();
    assertThat(
            Answers.to("{" + FAR + ", 'expiresAt': '9999-01-01T00:00:00Z'}").get("length").asInt())
        .isEqualTo(36);
  }

  @Test
  void aTimeoutPastTheLongestIsRefused() {
    assertThat(Answers.to("{" + FAR + ", 'timeoutMs': 60001}").get("error"))
        .hasToString("{\"field\":\"timeoutMs\",\"message\":\"must be at most 60000, not 60001\"}");
  }

  @Test
  void aBadSettingIsNamed() {
    assertThatThrownBy(
            () ->
                Limits.forService(
                    1 << 30, new Environment(Map.of("CLEW_MAX_TIMEOUT_MS", "1m")::get)))
        .hasMessageContainingAll("CLEW_MAX_TIMEOUT_MS", "\"1m\"");
  }
}
