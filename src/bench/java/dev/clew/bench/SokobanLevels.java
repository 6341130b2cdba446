package dev.clew.bench;

import dev.clew.format.Entries;
import dev.clew.format.Entry;
import dev.clew.format.text.sokoban.TextPack;
import dev.clew.format.text.source.TextLines;
import dev.clew.solve.Limits;
import dev.clew.solve.Request;
import dev.clew.solve.Solver;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import dev.clew.tables.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * How many levels of a pack are proved in time, by pushes and by moves: {@code src/bench/run
 * SokobanLevels FILE [TIMEOUT_MS]}. Each search has about the memory that a 1 GiB container gives
 * it.
 */
public final class SokobanLevels {
  private static final long SEARCH_BYTES = 100_000_000;

  private SokobanLevels() {}

  public static void main(String... args) throws IOException {
    if (args.length < 1 || args.length > 2) {
      System.err.println("Usage: SokobanLevels FILE [TIMEOUT_MS]");
      System.exit(2);
    }
    int timeoutMs = args.length == 2 ? Integer.parseInt(args[1]) : 1000;
    Limits limits = new Limits(timeoutMs, timeoutMs, SEARCH_BYTES, SEARCH_BYTES, 0);
    Solver solver =
        new Solver(limits, new Tables(Tables.defaultFolder(), 0, Tables.Listener.SILENT));
    List<Request> levels = read(Path.of(args[0]));
    for (String minimize : List.of("pushes", "moves")) {
      int proved = 0;
      int found = 0;
      for (int level = 0; level < levels.size(); level++) {
        Request request = levels.get(level);
        Result result =
            solver.solve(request.with("puzzle", request.puzzle().with("minimize", minimize)));
        proved += result.status() == Status.SOLVED ? 1 : 0;
        found += result.solution() == null ? 0 : 1;
        double millis = result.stats().solveNanos() / 1e6;
        if (result.status() != Status.SOLVED || millis > timeoutMs / 4.0) {
          System.out.printf(
              Locale.ROOT,
              "  level %d: %s in %.0f ms, bound %s, best %s%n",
              level + 1,
              result.status(),
              millis,
              result.lowerBound(),
              result.solution() == null ? "none" : result.solution().measure());
        }
      }
      System.out.printf(
          Locale.ROOT,
          "%s: of %d, %d proved and %d with a solution%n",
          minimize,
          levels.size(),
          proved,
          found);
    }
  }

  private static List<Request> read(Path file) throws IOException {
    List<Request> levels = new ArrayList<>();
    Entries pack = new TextPack(new TextLines(Files.readAllBytes(file)));
    for (Entry entry = pack.next(); entry != null; entry = pack.next()) {
      if (!(entry.decoder().apply(() -> "level") instanceof Request request)) {
        throw new IOException("cannot read the level at line " + entry.line());
      }
      levels.add(request);
    }
    return levels;
  }
}
