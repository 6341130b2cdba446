package dev.clew.cli.command;

import dev.clew.cli.output.TextTable;
import dev.clew.format.picture.Summary;
import dev.clew.format.picture.svg.SvgComparison;
import dev.clew.puzzle.UserText;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.Request;
import dev.clew.solve.Solver;
import dev.clew.solve.Submission;
import dev.clew.solve.result.Part;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import dev.clew.solve.task.Solve;
import java.io.IOException;
import java.io.StringWriter;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Every algorithm on one puzzle: a table, and what its figures show. */
final class Comparison {
  private final Solver solver;
  private final Request request;
  private final long warmUpNanos;
  private final Map<Algorithm, Result> results = new EnumMap<>(Algorithm.class);

  /** Each search is repeated for {@code warmUpNanos}, so that its time is that of compiled code. */
  Comparison(Solver solver, Request request, long warmUpNanos) {
    this.warmUpNanos = warmUpNanos;
    this.solver = solver;
    this.request = request;
  }

  String report(Result auto) {
    boolean weighted = auto.solution() != null && auto.solution().cost() != null;
    TextTable table =
        new TextTable(
            "<<>>><",
            "ALGORITHM",
            "STATUS",
            weighted ? "COST" : "LENGTH",
            "EXPANDED",
            "TIME",
            "METHOD");
    for (Algorithm algorithm : Algorithm.ALL) {
      Result result = fastestRun(solver, request.withAlgorithm(algorithm), warmUpNanos);
      results.put(algorithm, result);
      addRow(table, algorithm.label(), result, describe(algorithm));
    }
    addRow(table, Solve.AUTO, auto, auto.stats() == null ? "" : auto.stats().method());
    return UserText.visible(request.id())
        + ": "
        + Summary.of(auto)
        + "\n\n"
        + table
        + (auto.status() == Status.UNSOLVABLE
            ? "\nWhere none were expanded, a cheap proof came before the search.\n"
            : "")
        + lesson(
            Algorithm.DFS,
            Algorithm.BFS,
            "bfs visits each state once; dfs unmarks as it backs up, so it visits a state\n"
                + "again on every path that leads there, and paths multiply with each step.")
        + lesson(
            Algorithm.IDDFS,
            Algorithm.IDASTAR,
            "They are the same search, but idastar drops a path as soon as its moves plus an\n"
                + "estimate of those left pass the bound. That is what the estimate buys.");
  }

  /** An SVG. Tracing takes time, so these runs are not those of the table. */
  String picture() throws IOException {
    Map<String, Result> traced = new LinkedHashMap<>();
    for (Algorithm algorithm : Algorithm.ALL) {
      traced.put(
          algorithm.label(), solver.solve(request.withAlgorithm(algorithm).with("trace", true)));
    }
    StringWriter svg = new StringWriter();
    SvgComparison.write(request, traced, svg);
    return svg.toString();
  }

  static Result fastestRun(Solver solver, Submission run, long warmUpNanos) {
    long began = System.nanoTime();
    Result fastest = solver.solve(run);
    while (fastest.stats() != null && System.nanoTime() - began < warmUpNanos) {
      Result again = solver.solve(run);
      if (again.stats() != null && again.stats().solveNanos() < fastest.stats().solveNanos()) {
        fastest = again;
      }
    }
    return fastest;
  }

  private static void addRow(TextTable table, String name, Result result, String method) {
    Part.Stats stats = result.stats();
    if (stats == null) {
      table.add(name, result.status().name(), "-", "-", "-", Summary.of(result));
      return;
    }
    String expanded = Summary.count(stats.expanded());
    String time = Summary.time(stats.solveNanos());
    table.add(name, result.status().name(), lengthOf(result), expanded, time, method);
  }

  private static String lengthOf(Result result) {
    Part.Solution solution = result.solution();
    if (solution == null) {
      return result.lowerBound() == null ? "-" : "≥ " + Summary.measure(result.lowerBound());
    }
    return (solution.optimal() ? "" : "≤ ") + Summary.measure(solution.measure());
  }

  /** A note that compares two algorithms. Empty unless the better one finished, with less work. */
  private String lesson(Algorithm worse, Algorithm better, String why) {
    Result slow = results.get(worse);
    Result quick = results.get(better);
    if (slow == null || slow.stats() == null || quick == null || quick.stats() == null) {
      return "";
    }
    double ratio = (double) slow.stats().expanded() / Math.max(1, quick.stats().expanded());
    if (quick.status() != Status.SOLVED || ratio < 1.1) {
      return "";
    }
    return String.format(
        Locale.ROOT,
        "%n%s expanded %s times as many states as %s%s.%n%s%n",
        worse.label(),
        ratio < 10 ? String.format(Locale.ROOT, "%.1f", ratio) : Summary.count(Math.round(ratio)),
        better.label(),
        slow.status() == Status.SOLVED ? "" : ", and had not finished",
        why);
  }

  private static String describe(Algorithm algorithm) {
    return switch (algorithm) {
      case BFS -> "each state once, nearest first";
      case BFS_SWEEP -> "as bfs, scanning for each depth";
      case DFS -> "every path, one at a time";
      case DFS_MEMO -> "a state again if reached sooner";
      case DFS_ANY -> "each state once, any solution";
      case IDDFS -> "every path, to a rising depth";
      case ASTAR -> "most promising state first";
      case IDASTAR -> "as iddfs, cut by an estimate";
    };
  }
}
