package dev.clew.bench;

import dev.clew.solve.Solver;
import dev.clew.solve.result.Result;
import dev.clew.solve.result.Status;
import dev.clew.testing.Answers;
import dev.clew.testing.RandomPuzzles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times verifying, analyzing and generating: {@code TaskTimes [RUSH_HOUR_FILE]}. The file, as for
 * {@link Race}, adds its boards to those analyzed.
 */
public final class TaskTimes {
  private static final String EIGHT = "{'type': 'tiles', 'board': [[1,2,3],[4,5,6],[7,8,0]]}";
  private static final String FIFTEEN =
      "{'type': 'tiles', 'board': [[1,2,3,4],[5,6,7,8],[9,10,11,12],[13,14,15,0]]}";
  private static final String KNIGHTS =
      "{'type': 'knights', 'board': ['11111','01111','00*11','00001','00000']}";
  private static final String PARKING =
      "{'type': 'blocks', 'lengthwise': true, 'goal': {'A': {'row': 2, 'col': 4}}, 'grid': ['BB.CDD','E..C.F','EAAG.F','HHHG.F','I.JKK.','I.JLLL']}";
  private static final String BOXES =
      "{'type': 'sokoban', 'grid': ['########','#  #   #','# $.$. #','# #@ # #','# .$.$ #','#   #  #','########']}";
  private static final String LEVEL =
      "{'type': 'maze', 'grid': ['S.k', '#K.', 'G.c'], 'legend': {'k': 'key:a', 'K': 'door:a', 'c': 'coin'}}";
  private static final String PIECES =
      "{'type': 'pieces', 'edges': [['a','b'],['b','c']], 'start': {'a': 'x'}, 'goal': {'c': 'x'}}";
  private static final String FIELD =
      "{'type': 'maze', 'grid': ['S%s', %s'%1$sG']}"
          .formatted(".".repeat(50), ("'" + ".".repeat(51) + "',").repeat(49));

  private static final Solver SOLVER = Samples.seasonedSolver();

  private TaskTimes() {}

  public static void main(String[] arguments) throws IOException {
    SOLVER.prepare();
    SOLVER.prepareLargeTables();
    generate("8-puzzle", EIGHT, "'par': 31");
    generate("15-puzzle", FIFTEEN, "'par': 50");
    generate("knights", KNIGHTS, "'par': 35");
    generate("Rush Hour", PARKING, "'par': 25");
    generate("Sokoban, four boxes", BOXES, "'par': 40");
    generate("51 × 51 maze", FIELD, "'par': 300, 'carve': true");

    verify("maze", FIELD, "R", "L");
    verify("game level", LEVEL, "R", "L");
    verify("knights", KNIGHTS, "b5-c3", "c3-b5");
    verify("tiles", FIFTEEN, "15", "15");
    verify("pieces", PIECES, "a-b", "b-a");
    verify("blocks", PARKING, "B:R", "B:L");
    verify("sokoban", BOXES, "r", "l");

    analyze("random 15-puzzles", randomFifteens());
    if (arguments.length > 0) {
      analyze(
          "Rush Hour",
          Files.readAllLines(Path.of(arguments[0])).stream()
              .map(
                  line ->
                      Answers.JSON.valueToTree(Race.blocksPuzzle(line.split("\t", -1))).toString())
              .toList());
    }
  }

  private static void generate(String name, String template, String options) {
    double[] millis =
        IntStream.range(0, 20)
            .mapToDouble(
                seed ->
                    millis("'task': 'generate', 'seed': %d, %s".formatted(seed, options), template))
            .sorted()
            .toArray();
    System.out.printf(
        "generate %s, %s: median %.1f ms, slowest of 20 seeds %.1f ms%n",
        name, options.replace("'", ""), millis[10], millis[19]);
  }

  private static void verify(String name, String puzzle, String there, String back) {
    String options =
        "'task': 'verify', 'played': [%s]"
            .formatted(
                String.join(",", Collections.nCopies(5000, "'%s','%s'".formatted(there, back))));
    double[] millis =
        IntStream.range(0, 200).mapToDouble(run -> millis(options, puzzle)).sorted().toArray();
    System.out.printf("verify 10,000 moves, %s: median %.3f ms%n", name, millis[100]);
  }

  private static void analyze(String name, List<String> puzzles) {
    double solving = Double.MAX_VALUE;
    double analyzing = Double.MAX_VALUE;
    for (int pass = 0; pass < 3; pass++) {
      solving =
          Math.min(
              solving,
              puzzles.stream()
                  .mapToDouble(puzzle -> millis("'task': 'solve'", puzzle))
                  .average()
                  .orElseThrow());
      analyzing =
          Math.min(
              analyzing,
              puzzles.stream()
                  .mapToDouble(puzzle -> millis("'task': 'analyze'", puzzle))
                  .average()
                  .orElseThrow());
    }
    System.out.printf(
        "analyze %s: %.2f ms, %.1f times the %.2f ms of solving%n",
        name, analyzing, analyzing / solving, solving);
  }

  /** Long random walks from the goal, which are as hard as random boards. */
  private static List<String> randomFifteens() {
    RandomPuzzles random = new RandomPuzzles(15);
    return Stream.generate(() -> random.tiles(4, 4, 5001).toString()).limit(100).toList();
  }

  private static double millis(String options, String puzzle) {
    Result result = SOLVER.solve(Answers.read("{%s, 'puzzle': %s}".formatted(options, puzzle)));
    if ((result.status() != Status.SOLVED && result.status() != Status.UNFINISHED)
        || result.reason() != null) {
      throw new IllegalStateException(result.toString());
    }
    return result.stats().solveNanos() / 1e6;
  }
}
