package dev.clew.puzzle.maze;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clew.format.json.RequestJson;
import dev.clew.solve.Limits;
import dev.clew.solve.Solver;
import dev.clew.solve.result.Result;
import dev.clew.tables.Tables;
import java.nio.file.Path;

/** Solvers for mazes, which need no tables. */
public final class Solving {
  public static final Solver SOLVER = within(1L << 30);
  static final Tables NO_TABLES = noTables();

  private Solving() {}

  public static Solver within(long searchBytes) {
    return new Solver(new Limits(60_000, 60_000, searchBytes, 3 * searchBytes, 0), noTables());
  }

  private static Tables noTables() {
    return new Tables(Path.of("target", "unused"), 0, Tables.Listener.SILENT);
  }

  /** Solves a maze written as JSON fields with single quotes. */
  static Result maze(String fields) {
    return maze(fields, "'id': 1");
  }

  static Result maze(String fields, String options) {
    String json = "{'puzzle': {'type': 'maze', %s}, %s}".formatted(fields, options);
    byte[] bytes = json.replace('\'', '"').getBytes(UTF_8);
    return SOLVER.solve(new RequestJson(1 << 24).read(bytes, () -> "1"));
  }
}
