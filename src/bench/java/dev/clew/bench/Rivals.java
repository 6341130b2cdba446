package dev.clew.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Runs the C++ programs that {@link Race} compares Clew with. */
final class Rivals {
  static final Path FOLDER = Path.of("target", "race");

  record Paths(double micros, List<Double> costs) {}

  private Rivals() {}

  /**
   * Builds a program in src/bench/baselines, and returns its microseconds for each line of input.
   * {@code RIVAL} is the path of another that reads and prints the same, to run in its place.
   */
  static double baseline(String name, String input, Path argument) throws IOException {
    String program = System.getenv("RIVAL");
    if (program == null) {
      program = Files.createDirectories(FOLDER).resolve(name).toString();
      run("", "g++", "-O3", "-march=native", "-o", program, "src/bench/baselines/" + name + ".cpp");
    }
    return Double.parseDouble(run(input, program, argument.toString()).strip());
  }

  /** The whole run of Warthog's quickest method. {@code WARTHOG} is the path of its executable. */
  static Paths warthog(RaceMap map, List<RaceMap.Trip> trips) throws IOException {
    String program =
        Objects.requireNonNull(System.getenv("WARTHOG"), "set WARTHOG to the path of warthog-jps");
    String prefix = "0\t%s\t%d\t%d\t".formatted(map.file.getFileName(), map.cols, map.rows.size());
    Path scenarios = Files.createDirectories(FOLDER).resolve("race.scen");
    Files.writeString(
        scenarios,
        trips.stream()
            .map(trip -> prefix + trip.asColumns() + "\t0\n")
            .collect(joining("", "version 1\n", "")));
    long best = Long.MAX_VALUE;
    String table = "";
    for (String method : List.of("jps", "jpsP", "jpsP+")) {
      long began = System.nanoTime();
      table =
          run(
              "",
              program,
              "--alg",
              method,
              "--scen",
              scenarios.toString(),
              "--map",
              map.file.toString());
      best = Math.min(best, System.nanoTime() - began);
    }
    return new Paths(
        best / 1e3,
        table.lines().skip(1).map(row -> Double.valueOf(row.split("\t", -1)[9])).toList());
  }

  /** A command's standard output. Its input goes through a file, so no pipe can fill. */
  static String run(String input, String... command) throws IOException {
    Path file = Files.writeString(Files.createDirectories(FOLDER).resolve("input"), input);
    Path errors = FOLDER.resolve("errors");
    Process process =
        new ProcessBuilder(command)
            .redirectInput(file.toFile())
            .redirectError(errors.toFile())
            .start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(command[0] + " failed: " + Files.readString(errors));
    }
    return output;
  }
}
