package dev.clew.puzzle.blocks;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rules on strings, sharing nothing with the product. A position is the grid's rows, joined.
 *
 * @param goal from a block's letter to the index of its first cell at its goal
 */
record PlainBlocks(
    int cols, String start, Map<Character, Integer> goal, boolean lengthwise, String move) {

  /** The position after one step, or null. */
  @Nullable String step(String grid, char block, char direction) {
    boolean flat = grid.lastIndexOf(block) - grid.indexOf(block) < cols;
    if (lengthwise && flat != (direction == 'L' || direction == 'R')) {
      return null;
    }
    char[] next = grid.replace(block, '.').toCharArray();
    for (int cell = grid.indexOf(block); cell >= 0; cell = grid.indexOf(block, cell + 1)) {
      int row = cell / cols + (direction == 'D' ? 1 : direction == 'U' ? -1 : 0);
      int col = cell % cols + (direction == 'R' ? 1 : direction == 'L' ? -1 : 0);
      int to = row * cols + col;
      if (row < 0 || col < 0 || col >= cols || to >= next.length || next[to] != '.') {
        return null;
      }
      next[to] = block;
    }
    return new String(next);
  }

  boolean isOneMove(String route) {
    return switch (move) {
      case "step" -> route.length() == 1;
      case "slide" -> route.chars().distinct().count() == 1;
      default -> true;
    };
  }

  /** The position after a named move, or null. */
  @Nullable String play(String grid, String name) {
    String now = grid;
    for (int at = 2; at < name.length() && now != null; at++) {
      now = step(now, name.charAt(0), name.charAt(at));
    }
    return grid.equals(now) || !isOneMove(name.substring(2)) ? null : now;
  }

  List<Character> letters() {
    return start.chars().filter(Character::isLetter).distinct().mapToObj(c -> (char) c).toList();
  }

  List<String> successors(String grid) {
    List<String> all = new ArrayList<>();
    for (char block : letters()) {
      Map<String, String> routes = new HashMap<>(Map.of(grid, ""));
      for (Deque<String> open = new ArrayDeque<>(List.of(grid)); !open.isEmpty(); ) {
        String from = open.remove();
        for (char direction : new char[] {'U', 'D', 'L', 'R'}) {
          String route = routes.get(from) + direction;
          String to = isOneMove(route) ? step(from, block, direction) : null;
          if (to != null && routes.putIfAbsent(to, route) == null) {
            open.add(to);
            all.add(to);
          }
        }
      }
    }
    return all;
  }

  boolean isGoal(String grid) {
    return goal.entrySet().stream().allMatch(at -> grid.indexOf(at.getKey()) == at.getValue());
  }

  /** The length is -1, and the count 0, where there is no solution. */
  record Optimum(int length, long count) {}

  /** By breadth-first search; null if that passes so many positions. */
  @Nullable Optimum optimum(int mostPositions) {
    Map<String, Long> seen = new HashMap<>();
    Map<String, Long> layer = Map.of(start, 1L);
    for (int depth = 0; !layer.isEmpty(); depth++) {
      long count =
          layer.entrySet().stream()
              .filter(entry -> isGoal(entry.getKey()))
              .mapToLong(Map.Entry::getValue)
              .sum();
      if (count > 0) {
        return new Optimum(depth, count);
      }
      seen.putAll(layer);
      if (seen.size() > mostPositions) {
        return null;
      }
      Map<String, Long> next = new HashMap<>();
      layer.forEach(
          (grid, ways) ->
              successors(grid).stream()
                  .filter(child -> !seen.containsKey(child))
                  .forEach(child -> next.merge(child, ways, Long::sum)));
      layer = next;
    }
    return new Optimum(-1, 0);
  }

  List<String> rowsOf(String grid) {
    return IntStream.range(0, grid.length() / cols)
        .mapToObj(row -> grid.substring(row * cols, (row + 1) * cols))
        .toList();
  }

  Map<String, Object> puzzle() {
    Map<String, Object> corners = new LinkedHashMap<>();
    goal.forEach(
        (block, first) -> {
          int left =
              IntStream.range(0, start.length())
                  .filter(cell -> start.charAt(cell) == block)
                  .map(cell -> cell % cols)
                  .min()
                  .orElseThrow();
          int indent = start.indexOf(block) % cols - left;
          corners.put(block.toString(), Map.of("row", first / cols, "col", first % cols - indent));
        });
    return Map.of(
        "type", "blocks",
        "grid", rowsOf(start),
        "goal", corners,
        "lengthwise", lengthwise,
        "move", move);
  }

  /**
   * Drops shapes on a grid until about so many cells are empty. The goals are places where their
   * blocks would fit among the walls, whether or not they can get there.
   *
   * @param shapes each is its cells as pairs of digits: row and column
   */
  static PlainBlocks random(
      Random random, int rows, int cols, int empty, boolean lengthwise, List<String> shapes) {
    char[] grid = ".".repeat(rows * cols).toCharArray();
    if (random.nextInt(4) == 0) {
      grid[random.nextInt(grid.length)] = '#';
    }
    char[] atGoal = grid.clone();
    Map<Character, Integer> goal = new LinkedHashMap<>();
    int goals = random.nextInt(5) == 0 || grid.length <= 6 ? 4 : 1;
    char letter = 'Ā';
    int left = rows * cols - empty;
    for (int tries = 0; goal.isEmpty() || (tries < 20 * grid.length && left > 0); tries++) {
      String shape = shapes.get(random.nextInt(shapes.size()));
      int row = random.nextInt(rows);
      int col = random.nextInt(cols);
      int[] cells = cellsOf(shape, row, col, grid, cols);
      boolean flat = shape.charAt(shape.length() - 2) == '0';
      int goalRow = lengthwise && flat ? row : Math.floorMod(row + random.nextInt(7) - 3, rows);
      int goalCol = lengthwise && !flat ? col : Math.floorMod(col + random.nextInt(7) - 3, cols);
      int[] wanted = cellsOf(shape, goalRow, goalCol, atGoal, cols);
      if (cells.length > 0 && (goal.size() == goals || wanted.length > 0)) {
        for (int cell : cells) {
          grid[cell] = letter;
        }
        if (goal.size() < goals) {
          goal.put(letter, wanted[0]);
          // Now and then goals may overlap.
          Arrays.stream(wanted).limit(random.nextInt(16)).forEach(cell -> atGoal[cell] = '#');
        }
        letter++;
        left -= cells.length;
      }
    }
    String move = List.of("step", "slide", "path").get(random.nextInt(3));
    return new PlainBlocks(cols, new String(grid), goal, lengthwise, move);
  }

  /** Empty where the shape does not fit. */
  private static int[] cellsOf(String shape, int top, int left, char[] grid, int cols) {
    int[] cells = new int[shape.length() / 2];
    Arrays.setAll(
        cells,
        at -> {
          int col = left + shape.charAt(2 * at + 1) - '0';
          return col < cols ? (top + shape.charAt(2 * at) - '0') * cols + col : grid.length;
        });
    return Arrays.stream(cells).allMatch(cell -> cell < grid.length && grid[cell] == '.')
        ? cells
        : new int[0];
  }
}
