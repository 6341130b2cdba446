package dev.clew.bench;

import dev.clew.solve.Limits;
import dev.clew.solve.Solver;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import dev.clew.tables.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * What {@code auto} has to show when its time is up: {@code src/bench/run TilesInTime TIMEOUT_MS
 * FILE}, or a shape such as {@code 5x5} for twenty generated boards.
 */
public final class TilesInTime {
  private TilesInTime() {}

  public static void main(String... args) throws IOException {
    if (args.length != 2) {
      System.err.println("Usage: TilesInTime TIMEOUT_MS FILE|ROWSxCOLS");
      System.exit(2);
    }
    Path file = Path.of(args[1]);
    List<TileBoards.Case> cases =
        Files.exists(file) ? TileBoards.read(file) : TileBoards.random(args[1], 0, 20);
    Limits limits = Limits.forCommand();
    Tables tables = new Tables(Tables.defaultFolder(), limits.tableBytes(), Tables.Listener.SILENT);
    Solver solver = new Solver(limits, tables);

    int timeoutMs = Integer.parseInt(args[0]);
    int proved = 0;
    double lengths = 0;
    double bounds = 0;
    double nanos = 0;
    long slowest = 0;
    for (TileBoards.Case next : cases) {
      Result result = solver.solve(next.request().withTimeoutMs(timeoutMs));
      int length = result.solution().moves().size();
      int yardstick = next.optimum().orElse(length);
      if (length < yardstick || result.lowerBound() > yardstick) {
        throw new IllegalStateException("wrong answer: " + result);
      }
      proved += result.status() == Status.SOLVED ? 1 : 0;
      lengths += 100.0 * length / yardstick / cases.size();
      bounds += 100.0 * result.lowerBound() / yardstick / cases.size();
      nanos += result.stats().solveNanos();
      slowest = Math.max(slowest, result.stats().solveNanos());
    }
    System.out.printf(
        Locale.ROOT,
        "%d of %d proved; length %.1f%% and bound %.1f%% of the %s; mean %.1f ms, slowest %.1f ms%n",
        proved,
        cases.size(),
        lengths,
        bounds,
        cases.get(0).optimum().isPresent() ? "optimum" : "length found",
        nanos / cases.size() / 1e6,
        slowest / 1e6);
  }
}
