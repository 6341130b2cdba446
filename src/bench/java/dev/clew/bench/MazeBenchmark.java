package dev.clew.bench;

import dev.clew.format.json.RequestJson;
import dev.clew.format.json.ResultJson;
import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.Atlas;
import dev.clew.puzzle.maze.Maps;
import dev.clew.puzzle.maze.Solving;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.Request;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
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
import org.openjdk.jmh.infra.Blackhole;

/**
 * The time for one query, from rows of text to the finished path, for Clew and for gdx-ai.
 *
 * <p>{@code -p map=} takes a kind that {@link Atlas} names, or the path of a Moving AI {@code .map}
 * with its {@code .scen} beside it. {@code -p rules=} takes straight, diagonal, costs or
 * diagonal-costs.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(MazeBenchmark.QUERIES)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class MazeBenchmark {
  static final int QUERIES = 20;

  @Param({
    "scattered-10",
    "scattered-35",
    "rooms-8",
    "streets-0",
    "corridors-1",
    "corridors-8",
    "corridors-32"
  })
  public String map;

  @Param("straight")
  public String rules;

  /** Of a generated map. */
  @Param("512")
  public int side;

  @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
  private record Query(Cell start, Cell goal, Request request, byte[] json) {}

  private final Random random = new Random(1);
  private final RequestJson decoder = new RequestJson(1 << 27);
  private final List<Query> queries = new ArrayList<>();
  private List<String> rows;
  private Map<String, Integer> costs = Map.of(".", 1);

  @Setup
  public void prepare() throws IOException {
    boolean published = map.endsWith(".map");
    rows = Atlas.map(map, side, random);
    if (rules.endsWith("costs")) {
      rows = Maps.withTerrain(rows, "..~^", 16, random);
      costs = Map.of(".", 1, "~", 3, "^", 10);
    }
    if (published) {
      addScenarios();
    } else {
      addRandomQueries();
    }
    Query last = queries.get(QUERIES - 1);
    double ours = Solving.SOLVER.solve(last.request).solution().measure();
    double theirs = solveWithGdx(last);
    if (Math.abs(ours - theirs) > 1e-4 * ours) {
      throw new IllegalStateException("Clew found " + ours + " and gdx-ai " + theirs);
    }
  }

  @Benchmark
  public void auto(Blackhole sink) {
    queries.forEach(query -> sink.consume(Solving.SOLVER.solve(query.request)));
  }

  @Benchmark
  public void bytesToBytes(Blackhole sink) {
    for (Query query : queries) {
      Result result = Solving.SOLVER.solve(decoder.read(query.json, () -> "1"));
      sink.consume(ResultJson.write(result));
    }
  }

  /** The textbook search for these rules, through the general core: bfs, or else astar. */
  @Benchmark
  public void named(Blackhole sink) {
    Algorithm algorithm = rules.equals("straight") ? Algorithm.BFS : Algorithm.ASTAR;
    for (Query query : queries) {
      sink.consume(Solving.SOLVER.solve(query.request.withAlgorithm(algorithm)));
    }
  }

  @Benchmark
  public void gdxAi(Blackhole sink) {
    queries.forEach(query -> sink.consume(solveWithGdx(query)));
  }

  private double solveWithGdx(Query query) {
    return new GdxGrid(rows, costs, rules.startsWith("diagonal")).solve(query.start, query.goal);
  }

  /** Scenarios are listed from short to long, so even spacing samples every length. */
  private void addScenarios() throws IOException {
    List<String> lines = Files.readAllLines(Path.of(map + ".scen"));
    for (int query = 0; query < QUERIES; query++) {
      String[] fields =
          lines.get(1 + (2 * query + 1) * (lines.size() - 1) / (2 * QUERIES)).split("\t", -1);
      queries.add(query(cell(fields[4], fields[5]), cell(fields[6], fields[7])));
    }
  }

  private static Cell cell(String x, String y) {
    return new Cell(Integer.parseInt(y), Integer.parseInt(x));
  }

  private void addRandomQueries() {
    while (queries.size() < QUERIES) {
      Query query = query(anyCell(), anyCell());
      if (Solving.SOLVER.solve(query.request).status() == Status.SOLVED) {
        queries.add(query);
      }
    }
  }

  private Cell anyCell() {
    return new Cell(random.nextInt(side), random.nextInt(side));
  }

  private Query query(Cell start, Cell goal) {
    Map<String, Object> puzzle = new HashMap<>(Map.of("type", "maze", "grid", rows, "open", "."));
    puzzle.put("start", Map.of("row", start.row(), "col", start.col()));
    puzzle.put("goal", Map.of("row", goal.row(), "col", goal.col()));
    puzzle.put("diagonal", rules.startsWith("diagonal"));
    if (rules.endsWith("costs")) {
      puzzle.put("costs", costs);
    }
    Request request = Request.of("1", puzzle);
    return new Query(start, goal, request, RequestJson.write(request));
  }
}
