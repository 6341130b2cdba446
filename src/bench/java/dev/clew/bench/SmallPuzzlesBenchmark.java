package dev.clew.bench;

import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.Request;
import dev.clew.solve.Solver;
import dev.clew.solve.result.Result;
import dev.clew.testing.RandomPuzzles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Knights 12 to 15 moves from the goal, and five pieces on ten positions, after all four kinds have
 * run in the JVM. {@code -p file=boards.tsv} reads knights boards, 25 characters at each line's
 * start.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class SmallPuzzlesBenchmark {
  @Param("")
  public String file;

  private Solver solver;
  private List<Request> knights;
  private List<Request> pieces;
  private int next;

  @Setup
  public void prepare() throws IOException {
    solver = Samples.seasonedSolver();
    RandomPuzzles random = new RandomPuzzles(2);
    knights =
        file.isEmpty()
            ? Stream.generate(() -> Samples.request(random.standardKnights(15)))
                .filter(board -> solver.solve(board).lowerBound() >= 12)
                .limit(4000)
                .toList()
            : Files.readAllLines(Path.of(file)).stream().map(SmallPuzzlesBenchmark::board).toList();
    pieces = Stream.generate(() -> Samples.request(random.pieces(10, 5))).limit(200).toList();
  }

  private static Request board(String line) {
    List<String> rows =
        IntStream.range(0, 5).mapToObj(row -> line.substring(5 * row, 5 * row + 5)).toList();
    return Request.of("", Map.of("type", "knights", "board", rows));
  }

  private Request nextOf(List<Request> requests) {
    next = (next + 1) % requests.size();
    return requests.get(next);
  }

  @Benchmark
  public Result knightsAuto() {
    return solver.solve(nextOf(knights));
  }

  @Benchmark
  public Result knightsIdaStar() {
    return solver.solve(nextOf(knights).withAlgorithm(Algorithm.IDASTAR));
  }

  @Benchmark
  public Result piecesAuto() {
    return solver.solve(nextOf(pieces));
  }

  @Benchmark
  public Result piecesBfs() {
    return solver.solve(nextOf(pieces).withAlgorithm(Algorithm.BFS));
  }
}
