package dev.clew.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.clew.format.picture.Summary;
import dev.clew.search.Algorithm;
import dev.clew.search.Budget;
import dev.clew.solve.Request;
import dev.clew.solve.Result;
import dev.clew.solve.Solver;
import dev.clew.solve.Status;
import dev.clew.testing.Answers;
import dev.clew.testing.RandomPuzzles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;

/** The worst cases: {@code src/bench/run Extremes [knights|pieces|stops]…}. */
public final class Extremes {
  private final Solver solver = Samples.seasonedSolver();
  private final RandomPuzzles random = new RandomPuzzles(3);

  private Extremes() {}

  public static void main(String... parts) {
    Extremes extremes = new Extremes();
    for (String part : parts.length == 0 ? List.of("knights", "pieces", "stops") : List.of(parts)) {
      switch (part) {
        case "knights" -> extremes.farthestKnights();
        case "pieces" -> extremes.exhaustPieces();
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
    results.sort(Comparator.comparingLong(result -> result.stats().solveNanos()));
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
  }

  private void exhaust(String name, JsonNode puzzle) {
    Request request = Samples.request(puzzle).withTimeoutMs(60_000);
    report(name + ", auto", solver.solve(request));
    report(name + ", bfs", solver.solve(request.withAlgorithm(Algorithm.BFS)));
  }

  /** How long after its deadline, or its cancellation, each algorithm returns. */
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
      long afterDeadline = 0;
      long afterCancel = 0;
      for (Request puzzle : puzzles) {
        Request request = puzzle.withAlgorithm(algorithm);
        for (int millis : new int[] {3, 100, 1500}) {
          Result result = solver.solve(request.withTimeoutMs(millis));
          if (result.status() == Status.TIMEOUT) {
            afterDeadline =
                Math.max(afterDeadline, result.stats().solveNanos() - millis * 1_000_000L);
          }
        }
        long cancelAt = System.nanoTime() + 400_000_000;
        if (solver
            .attempt(request, Budget.ANY_STEPS, () -> System.nanoTime() > cancelAt)
            .isEmpty()) {
          afterCancel = Math.max(afterCancel, System.nanoTime() - cancelAt);
        }
      }
      System.out.printf(
          "%-10s at worst %s after its deadline, %s after cancellation%n",
          algorithm == null ? Request.AUTO : algorithm.label(),
          Summary.time(afterDeadline),
          Summary.time(afterCancel));
    }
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
