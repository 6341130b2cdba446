package dev.clew.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.clew.format.picture.Summary;
import dev.clew.search.algorithm.Algorithm;
import dev.clew.solve.Attempt;
import dev.clew.solve.Request;
import dev.clew.solve.Solver;
import dev.clew.solve.result.Result;
import dev.clew.solve.task.Solve;
import dev.clew.testing.Answers;
import dev.clew.testing.RandomPuzzles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The worst cases: {@code src/bench/run Extremes [knights|pieces|small|stops]…}. */
public final class Extremes {
  private static final Comparator<Result> BY_TIME =
      Comparator.comparingLong(result -> result.stats().solveNanos());

  private final Solver solver = Samples.seasonedSolver();
  private final RandomPuzzles random = new RandomPuzzles(3);

  private Extremes() {}

  public static void main(String... parts) {
    Extremes extremes = new Extremes();
    List<String> all = List.of("knights", "pieces", "small", "stops");
    for (String part : parts.length == 0 ? all : List.of(parts)) {
      switch (part) {
        case "knights" -> extremes.farthestKnights();
        case "pieces" -> extremes.exhaustPieces();
        case "small" -> extremes.slowestSmallPieces();
        case "stops" -> extremes.lateness();
        default -> throw new IllegalArgumentException("no part is called " + part);
      }
    }
  }

  /** A goal with every colour swapped is about as far as any can be. */
  private void farthestKnights() {
    List<Result> results = new ArrayList<>();
    for (int pair = 0; pair < 100; pair++) {
      ObjectNode puzzle = (ObjectNode) random.standardKnights(400);
      String swapped = puzzle.get("board").toString().replace('0', 'w').replace('1', '0');
      puzzle.set("goal", Answers.parse(swapped.replace('w', '1')));
      results.add(solver.solve(Samples.request(puzzle)));
    }
    results.sort(BY_TIME);
    report("knights with colours swapped, median of 100", results.get(50));
    report("knights with colours swapped, slowest of 100", results.get(99));
  }

  /** In none of these can two pieces change places. */
  private void exhaustPieces() {
    IntBinaryOperator ring = (one, other) -> Math.min(other - one, 24 - other + one);
    exhaust(
        "8 pieces in a corridor of 32, 10.5 million states", Samples.swap(32, 8, Samples.grid(32)));
    exhaust("9 pieces in a ring of 24, 11.8 million states", Samples.swap(24, 9, ring));
    exhaust("10 pieces sliding on 11, 20.0 million states", Samples.swap(11, 10, Samples.grid(4)));
    exhaust(
        "24 pieces in a corridor of 32, 10.5 million states of three longs",
        Samples.swap(32, 24, Samples.grid(32)));
    exhaust(
        "12 pieces of two labels in a corridor of 26, 9.7 million states",
        relabelled(piece -> piece % 2, Samples.swap(26, 12, Samples.grid(26))));
    // The first two positions are joined only to each other.
    IntBinaryOperator apart =
        (one, other) -> one < 2 ? other : Samples.grid(4).applyAsInt(one - 2, other - 2);
    exhaust(
        "10 pieces of one label on a grid of 28, 13.1 million states",
        relabelled(piece -> Math.min(piece, 2), Samples.swap(30, 12, apart)));
  }

  private static JsonNode relabelled(IntUnaryOperator label, JsonNode puzzle) {
    for (String placement : List.of("start", "goal")) {
      for (var piece : puzzle.get(placement).properties()) {
        piece.setValue(IntNode.valueOf(label.applyAsInt(piece.getValue().asInt())));
      }
    }
    return puzzle;
  }

  /** Five pieces on ten positions, on graphs from trees to complete ones. */
  private void slowestSmallPieces() {
    Random edges = new Random(5);
    List<Request> puzzles = new ArrayList<>();
    for (int puzzle = 0; puzzle < 500; puzzle++) {
      double density = Math.pow(edges.nextDouble(), 4);
      int[] parents = IntStream.range(0, 10).map(to -> edges.nextInt(Math.max(1, to))).toArray();
      IntBinaryOperator graph =
          (one, other) -> one == parents[other] || edges.nextDouble() < density ? 1 : 0;
      ObjectNode scattered = (ObjectNode) Samples.swap(10, 5, graph);
      List<Integer> places = new ArrayList<>(IntStream.range(0, 10).boxed().toList());
      Collections.shuffle(places, edges);
      ObjectNode goal = scattered.putObject("goal");
      IntStream.range(0, 5 - puzzle % 2).forEach(at -> goal.put(places.get(at).toString(), at));
      puzzles.add(Samples.request(scattered));
    }
    for (Algorithm algorithm : Arrays.asList(null, Algorithm.BFS, Algorithm.ASTAR)) {
      Result slowest =
          puzzles.stream()
              .map(puzzle -> puzzle.withAlgorithm(algorithm))
              .map(request -> Stream.generate(() -> solver.solve(request)).limit(3).min(BY_TIME))
              .flatMap(Optional::stream)
              .max(BY_TIME)
              .orElseThrow();
      report("5 pieces on 10 positions, slowest of 500, " + nameOf(algorithm), slowest);
    }
  }

  private void exhaust(String name, JsonNode puzzle) {
    Request request = Samples.request(puzzle).withTimeoutMs(60_000);
    report(name + ", auto", solver.solve(request));
    report(name + ", bfs", solver.solve(request.withAlgorithm(Algorithm.BFS)));
  }

  /**
   * A search looks at the clock whenever it asks whether it is cancelled. So the longest time
   * between two askings is the latest that it could have stopped, whenever it had been told to.
   */
  private void lateness() {
    List<Request> puzzles =
        Stream.of(
                Samples.corridors(2000),
                random.knights(500),
                random.tiles(5, 5, 5000),
                Samples.swap(256, 32, Samples.grid(256)))
            .map(Samples::request)
            .toList();
    List<Algorithm> algorithms = new ArrayList<>(Algorithm.ALL);
    algorithms.add(null);
    for (Algorithm algorithm : algorithms) {
      Gaps gaps = new Gaps();
      for (Request puzzle : puzzles) {
        gaps.last = System.nanoTime();
        solver.attempt(
            puzzle.withAlgorithm(algorithm).withTimeoutMs(1500), Attempt.full(false, gaps));
        gaps.getAsBoolean();
      }
      System.out.printf("%-10s at worst %s late%n", nameOf(algorithm), Summary.time(gaps.longest));
    }
  }

  /** Never cancels, and notes the longest time for which it was not asked. */
  private static final class Gaps implements BooleanSupplier {
    long last;
    long longest;

    @Override
    public boolean getAsBoolean() {
      long now = System.nanoTime();
      longest = Math.max(longest, now - last);
      last = now;
      return false;
    }
  }

  private static String nameOf(Algorithm algorithm) {
    return algorithm == null ? Solve.AUTO : algorithm.label();
  }

  private static void report(String name, Result result) {
    System.out.printf(
        "%s: %s, bound %s, %s expanded, %s%n",
        name,
        result.status(),
        result.lowerBound(),
        Summary.count(result.stats().expanded()),
        Summary.time(result.stats().solveNanos()));
  }
}
