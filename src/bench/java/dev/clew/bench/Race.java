package dev.clew.bench;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.clew.testing.Answers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Times {@code ./clew solve} beside a C++ rival on the same puzzles, on one thread, and checks
 * every optimum: {@code Race JOB FILE...}. docs/performance.md describes the jobs and their files.
 *
 * <p>Clew's time is the mean {@code stats.solveMicros} in its best pass through one process. Its
 * first pass, with a cold JIT, is shown beside that.
 */
public final class Race {
  /** A request, and the optimum of its puzzle or of each of its queries. */
  private record Case(Map<String, ?> request, List<Double> optima) {
    static Case of(Map<String, ?> puzzle, String optimum) {
      return new Case(Map.of("puzzle", puzzle), List.of(Double.valueOf(optimum)));
    }
  }

  /** Microseconds for each request. */
  private record Times(double rival, double best, double first) {}

  private Race() {}

  public static void main(String[] arguments) throws IOException {
    if (arguments.length < 2) {
      throw new IllegalArgumentException(
          "usage: Race knights|fifteen|maze|queries|blocks|pushes|moves FILE...");
    }
    double logs = 0;
    for (String name : List.of(arguments).subList(1, arguments.length)) {
      Times times = race(arguments[0], Path.of(name));
      logs += Math.log(times.rival / times.best);
      System.out.printf(
          "%s: rival %.1f µs, Clew %.2f µs, %.2fx (first pass %.2fx)%n",
          Path.of(name).getFileName(),
          times.rival,
          times.best,
          times.rival / times.best,
          times.rival / times.first);
    }
    System.out.printf("geometric mean %.2fx%n", Math.exp(logs / (arguments.length - 1)));
  }

  private static Times race(String job, Path file) throws IOException {
    return switch (job) {
      case "knights" -> byLine("knights", file, 25, Race::knights);
      case "fifteen" -> byLine("fifteen", file, 5, Race::fifteen);
      case "blocks" -> byLine("blocks", file, 5, Race::blocks);
      case "pushes" -> byLine("sokoban", file, 5, line -> sokoban(line, "pushes", line[0]));
      case "moves" -> byLine("sokoban", file, 5, line -> sokoban(line, "moves", line[1]));
      case "maze" -> maze(new RaceMap(file));
      case "queries" -> queries(new RaceMap(file));
      default -> throw new IllegalArgumentException("no such job: " + job);
    };
  }

  private static Times byLine(
      String baseline, Path file, int passes, Function<String[], Case> reader) throws IOException {
    String text = Files.readString(file);
    List<Case> cases = text.lines().map(line -> reader.apply(line.split("\\s+", -1))).toList();
    return clew(Rivals.baseline(baseline, text, Rivals.FOLDER), Collections.nCopies(passes, cases));
  }

  private static Case knights(String[] line) {
    return Case.of(
        Map.of("type", "knights", "board", line[0].split("(?<=\\G.{5})(?!$)", -1)), line[1]);
  }

  private static Case fifteen(String[] line) {
    int[][] board = new int[4][4];
    int[][] goal = new int[4][4];
    for (int cell = 0; cell < 16; cell++) {
      board[cell / 4][cell % 4] = Integer.parseInt(line[1 + cell]);
      goal[cell / 4][cell % 4] = cell;
    }
    return Case.of(Map.of("type", "tiles", "board", board, "goal", goal), line[17]);
  }

  /** A line of a blocks file as a request's {@code puzzle}. */
  static Map<String, ?> blocksPuzzle(String[] line) {
    Map<String, ?> goal =
        Map.of("A", Map.of("row", Integer.valueOf(line[2]), "col", Integer.valueOf(line[3])));
    boolean lengthwise = line[4].equals("lengthwise");
    return Map.of(
        "type",
        "blocks",
        "grid",
        line[1].split("/", -1),
        "goal",
        goal,
        "lengthwise",
        lengthwise,
        "move",
        lengthwise ? "slide" : "path");
  }

  private static Case blocks(String[] line) {
    return Case.of(blocksPuzzle(line), line[0]);
  }

  private static Case sokoban(String[] line, String minimize, String optimum) {
    return Case.of(
        Map.of("type", "sokoban", "grid", line[2].split("/", -1), "minimize", minimize), optimum);
  }

  private static Times maze(RaceMap map) throws IOException {
    List<RaceMap.Trip> trips = map.trips(40);
    List<Integer> lengths = trips.stream().map(map::fewestSteps).toList();
    StringBuilder input = new StringBuilder();
    List<Case> cases = new ArrayList<>();
    for (int at = 0; at < trips.size(); at++) {
      input.append(trips.get(at).asColumns()).append('\t').append(lengths.get(at)).append('\n');
      Map<String, Object> puzzle = new HashMap<>(trips.get(at).asFields());
      puzzle.putAll(Map.of("type", "maze", "grid", map.rows, "open", "."));
      cases.add(Case.of(puzzle, lengths.get(at).toString()));
    }
    return clew(
        Rivals.baseline("maze", input.toString(), map.file), Collections.nCopies(20, cases));
  }

  /**
   * 1,000 queries with diagonals in one request. Reading and preparing the map count on both sides.
   */
  private static Times queries(RaceMap map) throws IOException {
    List<RaceMap.Trip> trips = map.trips(1000);
    Rivals.Paths warthog = Rivals.warthog(map, trips);
    Map<String, ?> request =
        Map.of(
            "puzzle",
            Map.of("type", "maze", "grid", map.rows, "open", ".", "diagonal", true),
            "queries",
            trips.stream().map(RaceMap.Trip::asFields).toList(),
            "path",
            "corners",
            "timeoutMs",
            60_000);
    return clew(
        warthog.micros(), Collections.nCopies(4, List.of(new Case(request, warthog.costs()))));
  }

  private static Times clew(double rival, List<List<Case>> passes) throws IOException {
    List<Case> cases = passes.stream().flatMap(List::stream).toList();
    String input =
        cases.stream()
            .map(each -> Answers.JSON.valueToTree(each.request).toString())
            .collect(joining("\n"));
    List<String> results =
        Rivals.run(input, "./clew", "solve", "--threads", "1", "-").lines().toList();
    double[] micros = new double[passes.size()];
    int size = passes.get(0).size();
    for (int at = 0; at < cases.size(); at++) {
      JsonNode result = Answers.parse(results.get(at));
      for (int query = 0; query < cases.get(at).optima.size(); query++) {
        check(
            result.has("answers") ? result.get("answers").get(query) : result,
            cases.get(at).optima.get(query));
      }
      micros[at / size] += result.at("/stats/solveMicros").asDouble() / size;
    }
    return new Times(rival, Arrays.stream(micros).min().orElseThrow(), micros[0]);
  }

  /** An optimum of 0 in a file means that none is known. */
  private static void check(JsonNode answer, double optimum) {
    double found = answer.path("cost").asDouble(answer.path("length").asDouble());
    if (!answer.path("optimal").asBoolean()
        || (optimum > 0 && Math.abs(found - optimum) > 1e-5 * optimum)) {
      throw new IllegalStateException("the optimum is " + optimum + ", and Clew said " + answer);
    }
  }
}
