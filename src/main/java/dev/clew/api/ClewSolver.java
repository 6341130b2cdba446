package dev.clew.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.format.json.RequestJson;
import dev.clew.format.json.ResultJson;
import dev.clew.solve.Attempt;
import dev.clew.solve.Environment;
import dev.clew.solve.Limits;
import dev.clew.solve.Solver;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.tables.Tables;
import java.nio.file.Path;
import java.util.List;

/**
 * Clew inside a Java program, with no Quarkus and no Kafka. It takes the same JSON requests as the
 * service, and answers on the calling thread. Make one, and share it between threads: it holds the
 * lookup tables.
 */
public final class ClewSolver {
  /**
   * A result: its most used fields, and all of it as JSON.
   *
   * @param status such as {@code SOLVED} or {@code INVALID}
   * @param moves empty where the result has none
   * @param optimal whether the solution is proved to be the best
   */
  public record Reply(String status, List<String> moves, boolean optimal, String json) {}

  private final RequestJson requests;
  private final Solver solver;

  /** Uses up to half of the heap, and keeps lookup tables where {@code clew solve} does. */
  public ClewSolver() {
    this(Runtime.getRuntime().maxMemory() / 2, Tables.defaultFolder());
  }

  /** Searches and lookup tables together stay within {@code memoryBytes}. */
  public ClewSolver(long memoryBytes, Path tableFolder) {
    Limits limits = Limits.forService(memoryBytes, new Environment(System::getenv));
    requests = new RequestJson(limits.requestBytes());
    solver =
        new Solver(limits, new Tables(tableFolder, limits.tableBytes(), Tables.Listener.SILENT));
  }

  /**
   * Answers one request. A mistake in it is an {@code INVALID} reply, not an exception.
   * Interrupting the thread ends the search with {@code CANCELLED}, and leaves the thread
   * interrupted.
   */
  public Reply solve(String request) {
    Attempt attempt = Attempt.full(false, Thread.currentThread()::isInterrupted);
    Result result =
        solver.attempt(requests.read(request.getBytes(UTF_8), () -> "1"), attempt).orElseThrow();
    Part.Solution solution = result.solution();
    return new Reply(
        result.status().name(),
        solution == null ? List.of() : List.copyOf(solution.moves()),
        solution != null && solution.optimal(),
        new String(ResultJson.write(result), UTF_8));
  }
}
