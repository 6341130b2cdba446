package dev.clew.cli.command.generate;

import dev.clew.format.text.TileOrder;
import dev.clew.puzzle.InvalidInput;
import dev.clew.puzzle.maze.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The templates behind {@code clew generate KIND}, made from a size alone. A size or a number of
 * pieces that the kind cannot have throws {@link InvalidInput}.
 */
final class StockTemplates {
  static final List<String> KINDS =
      List.of("maze", "knights", "tiles", "pieces", "blocks", "sokoban");

  /** More memory than any template here takes, except a maze. */
  private static final int SMALL_BYTES = 1024;

  private static final String CARS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

  private final String kind;
  private final @Nullable BoardSize size;
  private final @Nullable Integer pieces;

  /** The size and the number of pieces are null for the kind's usual ones. */
  StockTemplates(String kind, @Nullable BoardSize size, @Nullable Integer pieces) {
    this.kind = kind;
    this.size = size;
    this.pieces = pieces;
  }

  Template template() {
    if (pieces != null && List.of("maze", "knights", "tiles").contains(kind)) {
      throw new InvalidInput(null, "--pieces is for pieces, blocks and sokoban, not for " + kind);
    }
    return switch (kind) {
      case "maze" -> maze(size(21, 2, Grid.MAX_SIDE));
      case "knights" -> knights();
      case "tiles" -> tiles(size(4, 2, 10));
      case "pieces" -> redAndBlue(size(3, 2, 16));
      case "blocks" -> rushHour(size(6, 4, 16));
      default -> sokoban(size(8, 5, 64));
    };
  }

  /** The 8-puzzle with the goal of the judge P1379. */
  static Template spiralEightPuzzle() {
    List<int[]> goal = TileOrder.SNAIL.goal(3, 3);
    return fixed("tiles", Map.of("type", "tiles", "board", goal, "goal", goal));
  }

  private BoardSize size(int usual, int least, int most) {
    if (size == null) {
      return new BoardSize(usual, usual);
    }
    if (Math.min(size.rows(), size.cols()) < least || Math.max(size.rows(), size.cols()) > most) {
      throw new InvalidInput(
          null,
          "--size for %s must be from %dx%d to %dx%d, not %s"
              .formatted(kind, least, least, most, most, size));
    }
    return size;
  }

  private int pieces(int usual, int most) {
    if (pieces != null && (pieces < 1 || pieces > most)) {
      throw new InvalidInput(
          null, "--pieces must be from 1 to " + most + " at this size, not " + pieces);
    }
    return pieces == null ? Math.min(usual, most) : pieces;
  }

  private static Template fixed(String name, Map<String, ?> puzzle) {
    return Template.fixed(name, SMALL_BYTES, Map.of("puzzle", typeFirst(puzzle)));
  }

  /** The fields with {@code type} first and the rest sorted: {@code Map.of} has no fixed order. */
  private static Map<String, Object> typeFirst(Map<String, ?> puzzle) {
    Map<String, Object> ordered = new LinkedHashMap<>();
    ordered.put("type", Objects.requireNonNull(puzzle.get("type")));
    ordered.putAll(new TreeMap<>(puzzle));
    return ordered;
  }

  private static Template maze(BoardSize size) {
    List<String> grid = new ArrayList<>(Collections.nCopies(size.rows(), ".".repeat(size.cols())));
    grid.set(0, "SG" + ".".repeat(size.cols() - 2));
    Map<String, ?> puzzle = typeFirst(Map.of("type", "maze", "grid", grid));
    return Template.fixed("maze", size.cells(), Map.of("puzzle", puzzle, "carve", true));
  }

  private Template knights() {
    if (size != null && !size.equals(new BoardSize(5, 5))) {
      throw new InvalidInput(null, "--size for knights is always 5x5, not " + size);
    }
    List<String> board = List.of("11111", "01111", "00*11", "00001", "00000");
    return fixed(kind, Map.of("type", kind, "board", board));
  }

  private Template tiles(BoardSize size) {
    List<int[]> board = TileOrder.BLANK_LAST.goal(size.rows(), size.cols());
    return fixed(kind, Map.of("type", kind, "board", board));
  }

  /** A grid of positions, on which red pieces belong at the top and blue ones at the bottom. */
  private Template redAndBlue(BoardSize size) {
    IntFunction<String> name = cell -> "r" + cell / size.cols() + "c" + cell % size.cols();
    List<List<String>> edges = new ArrayList<>();
    for (int cell = 0; cell < size.cells(); cell++) {
      if ((cell + 1) % size.cols() != 0) {
        edges.add(List.of(name.apply(cell), name.apply(cell + 1)));
      }
      if (cell + size.cols() < size.cells()) {
        edges.add(List.of(name.apply(cell), name.apply(cell + size.cols())));
      }
    }
    Map<String, String> goal = new TreeMap<>();
    int count = pieces(2 * size.cols(), Math.min(32, size.cells() - 1));
    for (int piece = 0; piece < count; piece++) {
      boolean red = piece % 2 == 0;
      goal.put(name.apply(red ? piece / 2 : size.cells() - 1 - piece / 2), red ? "red" : "blue");
    }
    return fixed(kind, Map.of("type", kind, "edges", edges, "start", goal, "goal", goal));
  }

  /** Cars and lorries that move lengthwise. Car A must reach the right edge. */
  private Template rushHour(BoardSize size) {
    int cars = pieces(size.cells() / 3, Math.min(CARS.length(), size.cells() * 2 / 5));
    int exitRow = (size.rows() - 1) / 2;
    Map<String, Integer> exit = new LinkedHashMap<>();
    exit.put("row", exitRow);
    exit.put("col", size.cols() - 2);
    Map<String, ?> goal = Map.of("A", exit);
    return redrawn(
        random -> {
          char[][] grid;
          do {
            grid = filled(size, '.');
            Arrays.fill(grid[exitRow], size.cols() - 2, size.cols(), 'A');
          } while (!park(cars, exitRow, grid, random));
          return Map.of("type", kind, "grid", rowsOf(grid), "goal", goal, "lengthwise", true);
        });
  }

  /** False where those parked first left no room for the rest. */
  private static boolean park(int cars, int exitRow, char[][] grid, Random random) {
    int parked = 1;
    for (int tries = 0; parked < cars && tries < 200 * cars; tries++) {
      int length = random.nextInt(4) == 0 ? 3 : 2;
      int down = random.nextInt(2);
      int across = 1 - down;
      int row = random.nextInt(grid.length - down * (length - 1));
      int col = random.nextInt(grid[0].length - across * (length - 1));
      // A second car lying along A's row would block the exit for good.
      boolean free = down == 1 || row != exitRow;
      for (int part = 0; part < length; part++) {
        free &= grid[row + down * part][col + across * part] == '.';
      }
      for (int part = 0; free && part < length; part++) {
        grid[row + down * part][col + across * part] = CARS.charAt(parked);
      }
      parked += free ? 1 : 0;
    }
    return parked == cars;
  }

  /** A random walk digs out the floor, so all of it is connected. Boxes begin on their targets. */
  private Template sokoban(BoardSize size) {
    int floor = (size.rows() - 2) * (size.cols() - 2) * 3 / 4;
    int boxes = pieces(Math.min(4, Math.max(1, floor / 8)), floor / 3);
    return redrawn(
        random -> {
          char[][] grid = filled(size, '#');
          List<int[]> dug = new ArrayList<>();
          int row = size.rows() / 2;
          int col = size.cols() / 2;
          while (dug.size() < floor) {
            if (grid[row][col] == '#') {
              grid[row][col] = ' ';
              dug.add(new int[] {row, col});
            }
            int step = random.nextBoolean() ? 1 : -1;
            boolean vertical = random.nextBoolean();
            row = Math.max(1, Math.min(size.rows() - 2, row + (vertical ? step : 0)));
            col = Math.max(1, Math.min(size.cols() - 2, col + (vertical ? 0 : step)));
          }
          for (int placed = 0; placed <= boxes; placed++) {
            int[] cell = dug.remove(random.nextInt(dug.size()));
            grid[cell[0]][cell[1]] = placed < boxes ? '*' : '@';
          }
          return Map.of("type", kind, "grid", rowsOf(grid));
        });
  }

  private Template redrawn(Function<Random, Map<String, ?>> layout) {
    return new Template(
        kind, SMALL_BYTES, true, random -> Map.of("puzzle", typeFirst(layout.apply(random))));
  }

  private static char[][] filled(BoardSize size, char cell) {
    char[][] grid = new char[size.rows()][size.cols()];
    for (char[] row : grid) {
      Arrays.fill(row, cell);
    }
    return grid;
  }

  private static List<String> rowsOf(char[][] grid) {
    return Arrays.stream(grid).map(String::new).toList();
  }
}
