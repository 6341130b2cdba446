package dev.clew.bench;

import dev.clew.puzzle.tiles.PlainTiles;
import dev.clew.solve.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;

/** Sliding-tile boards for benchmarks: generated, or from a published set. */
final class TileBoards {
  record Case(Request request, OptionalInt optimum) {}

  /** Far more than it takes to make a board of 25 cells as good as random. */
  private static final int SCRAMBLE = 10_000;

  private TileBoards() {}

  /** Random solvable boards of a shape such as {@code 4x4}; the goal has its blank on that cell. */
  static List<Case> random(String shape, int blankHome, int count) {
    String[] sides = shape.split("x", -1);
    PlainTiles plain = new PlainTiles(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
    String goal =
        new StringBuilder(plain.ascending().substring(1)).insert(blankHome, '\0').toString();
    Random random = new Random(1);
    List<Case> cases = new ArrayList<>();
    for (int id = 1; id <= count; id++) {
      String board = plain.scrambled(goal, SCRAMBLE + id % 2, random);
      cases.add(new Case(Request.of("" + id, plain.puzzle(board, goal)), OptionalInt.empty()));
    }
    return cases;
  }

  /** Lines of an id, a square board's tiles and the optimum, for the goal 0, 1, 2 and so on. */
  static List<Case> read(Path file) throws IOException {
    List<Case> cases = new ArrayList<>();
    for (String line : Files.readString(file).strip().split("\\s*\\R\\s*", -1)) {
      String[] fields = line.split("\\s+", -1);
      int side = (int) Math.sqrt(fields.length - 2);
      PlainTiles plain = new PlainTiles(side, side);
      StringBuilder board = new StringBuilder();
      for (int cell = 1; cell < fields.length - 1; cell++) {
        board.append((char) Integer.parseInt(fields[cell]));
      }
      Request request = Request.of(fields[0], plain.puzzle(board.toString(), plain.ascending()));
      cases.add(new Case(request, OptionalInt.of(Integer.parseInt(fields[fields.length - 1]))));
    }
    return cases;
  }
}
