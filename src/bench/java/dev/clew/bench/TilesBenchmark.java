package dev.clew.bench;

import dev.clew.solve.Limits;
import dev.clew.solve.Solver;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import dev.clew.tables.Tables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The mean time that {@code auto} takes on a hundred boards: {@code src/bench/run TilesBenchmark -p
 * shape=4x4 -p blankHome=0,1,5 -p tables=large,small}, or {@code -p file=korf100.tsv}.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class TilesBenchmark {
  private static final int BOARDS = 100;

  /** Enough for any small table, and too little for the large one. */
  private static final long SMALL_TABLES_BYTES = 150 << 20;

  @Param("4x4")
  public String shape;

  @Param("0")
  public int blankHome;

  @Param("large")
  public String tables;

  /** If given, its boards are used instead of generated ones. */
  @Param("")
  public String file;

  private List<TileBoards.Case> cases;
  private Solver solver;

  @Setup
  public void prepare() throws IOException {
    cases =
        file.isEmpty()
            ? TileBoards.random(shape, blankHome, BOARDS)
            : TileBoards.read(Path.of(file));
    Limits limits = Limits.forCommand();
    long bytes = tables.equals("large") ? limits.tableBytes() : SMALL_TABLES_BYTES;
    solver = new Solver(limits, new Tables(Tables.defaultFolder(), bytes, Tables.Listener.SILENT));
    solver.prepareLargeTables();
  }

  @Benchmark
  @OperationsPerInvocation(BOARDS)
  public long solve() {
    long expanded = 0;
    for (int board = 0; board < BOARDS; board++) {
      TileBoards.Case next = cases.get(board % cases.size());
      Result result = solver.solve(next.request().withTimeoutMs(60_000));
      if (result.status() != Status.SOLVED
          || next.optimum().stream().anyMatch(best -> best != result.solution().moves().size())) {
        throw new IllegalStateException("wrong answer: " + result);
      }
      expanded += result.stats().expanded();
    }
    return expanded;
  }
}
