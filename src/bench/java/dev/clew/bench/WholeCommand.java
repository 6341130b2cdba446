package dev.clew.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Times whole runs of {@code clew solve}, with start-up, JIT and JSON, for two builds in turn:
 * {@code src/bench/run WholeCommand ./clew OTHER/bin/clew}.
 */
public final class WholeCommand {
  private static final int ROUNDS = 3;
  private static final int SIDE = 500;

  private WholeCommand() {}

  public static void main(String[] launchers) throws IOException, InterruptedException {
    Random random = new Random(1);
    List<String> mazes = Stream.generate(() -> maze(random)).limit(20).toList();
    List<String> boards = Stream.generate(() -> knights(random)).limit(10_000).toList();
    System.out.println(
        "Seconds, the best of " + ROUNDS + ", for " + String.join(" and ", launchers));
    time("1 knights board", boards, 1, launchers);
    time("200,000 knights boards", boards, 200_000, launchers);
    time("100 mazes of 500 x 500", mazes, 100, launchers);
    time("2,000 mazes of 500 x 500", mazes, 2000, launchers);
  }

  private static void time(String name, List<String> puzzles, int count, String[] launchers)
      throws IOException, InterruptedException {
    Path file = Files.createTempFile("clew", ".jsonl");
    try {
      try (Writer out = Files.newBufferedWriter(file)) {
        for (int at = 0; at < count; at++) {
          out.write("{\"puzzle\": " + puzzles.get(at % puzzles.size()) + "}\n");
        }
      }
      double[] best = new double[launchers.length];
      Arrays.fill(best, Double.POSITIVE_INFINITY);
      for (int run = 0; run < ROUNDS * launchers.length; run++) {
        int build = run % launchers.length;
        best[build] = Math.min(best[build], seconds(launchers[build], file));
      }
      System.out.printf(Locale.ROOT, "%-26s", name);
      Arrays.stream(best).forEach(time -> System.out.printf(Locale.ROOT, "%8.3f", time));
      System.out.println();
    } finally {
      Files.delete(file);
    }
  }

  private static double seconds(String launcher, Path file)
      throws IOException, InterruptedException {
    long began = System.nanoTime();
    Process clew =
        new ProcessBuilder(launcher, "solve", file.toString())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    if (clew.waitFor() != 0) {
      throw new IOException(launcher + " failed");
    }
    return (System.nanoTime() - began) / 1e9;
  }

  /** A quarter of the cells are walls, but none near the start or the goal, in opposite corners. */
  private static String maze(Random random) {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < SIDE; row++) {
      char[] cells = new char[SIDE];
      for (int col = 0; col < SIDE; col++) {
        int fromEnds = Math.min(row + col, 2 * (SIDE - 1) - row - col);
        char floor = fromEnds > 0 ? '.' : row == 0 ? 'S' : 'G';
        cells[col] = fromEnds > 8 && random.nextInt(4) == 0 ? '#' : floor;
      }
      rows.add(new String(cells));
    }
    return puzzle("maze", "grid", rows);
  }

  private static String knights(Random random) {
    List<String> squares = Arrays.asList(("*" + "01".repeat(12)).split(""));
    Collections.shuffle(squares, random);
    return puzzle("knights", "board", List.of(String.join("", squares).split("(?<=\\G.{5})")));
  }

  private static String puzzle(String type, String field, List<String> rows) {
    return "{\"type\": \"%s\", \"%s\": [\"%s\"]}"
        .formatted(type, field, String.join("\", \"", rows));
  }
}
