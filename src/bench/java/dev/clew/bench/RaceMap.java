package dev.clew.bench;

import dev.clew.puzzle.maze.Atlas;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** A Moving AI map, and random trips between cells that are joined. */
final class RaceMap {
  record Trip(int row, int col, int toRow, int toCol) {
    Map<String, ?> asFields() {
      return Map.of(
          "start", Map.of("row", row, "col", col), "goal", Map.of("row", toRow, "col", toCol));
    }

    /** As in a scenario file: x before y. */
    String asColumns() {
      return col + "\t" + row + "\t" + toCol + "\t" + toRow;
    }
  }

  private static final int SIDE = 512;

  final Path file;
  final List<String> rows;
  final int cols;

  /** A name that does not end in {@code .map} is one of {@link Atlas}'s, at 512 by 512 cells. */
  RaceMap(Path named) throws IOException {
    file = named.toString().endsWith(".map") ? named : generate(named.toString());
    rows = Files.readString(file).lines().skip(4).filter(row -> !row.isBlank()).toList();
    cols = rows.get(0).length();
  }

  private static Path generate(String name) throws IOException {
    List<String> map = Atlas.map(name, SIDE, new Random(name.hashCode()));
    String header = "type octile\nheight %d\nwidth %d\nmap\n".formatted(SIDE, SIDE);
    return Files.writeString(
        Files.createDirectories(Rivals.FOLDER).resolve(name + ".map"),
        header + String.join("\n", map).replace('#', '@') + "\n");
  }

  /** They lie in the largest of a few regions drawn at random. */
  List<Trip> trips(int count) {
    Random random = new Random(1);
    int[] region =
        random
            .ints(0, rows.size() * cols)
            .filter(this::isOpen)
            .limit(5)
            .mapToObj(this::stepsFrom)
            .map(
                steps -> IntStream.range(0, steps.length).filter(cell -> steps[cell] > 0).toArray())
            .max(Comparator.comparingInt(cells -> cells.length))
            .orElseThrow();
    List<Trip> trips = new ArrayList<>();
    while (trips.size() < count) {
      int from = region[random.nextInt(region.length)];
      int to = region[random.nextInt(region.length)];
      if (from != to) {
        trips.add(new Trip(from / cols, from % cols, to / cols, to % cols));
      }
    }
    return trips;
  }

  int fewestSteps(Trip trip) {
    return stepsFrom(trip.row * cols + trip.col)[trip.toRow * cols + trip.toCol] - 1;
  }

  /** By cell, one more than its distance in four directions, or 0 where it cannot be reached. */
  private int[] stepsFrom(int start) {
    int[] steps = new int[rows.size() * cols];
    steps[start] = 1;
    for (ArrayDeque<Integer> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
      int cell = queue.remove();
      for (int next : new int[] {cell - cols, cell + cols, cell - 1, cell + 1}) {
        boolean beside =
            next >= 0 && next < steps.length && Math.abs(next % cols - cell % cols) <= 1;
        if (beside && steps[next] == 0 && isOpen(next)) {
          steps[next] = steps[cell] + 1;
          queue.add(next);
        }
      }
    }
    return steps;
  }

  private boolean isOpen(int cell) {
    return rows.get(cell / cols).charAt(cell % cols) == '.';
  }
}
