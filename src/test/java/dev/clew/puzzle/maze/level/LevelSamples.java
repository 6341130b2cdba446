package dev.clew.puzzle.maze.level;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.clew.testing.Answers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Seeded game levels for tests and benchmarks. Each has a border of wall. */
public final class LevelSamples {
  private static final Map<String, String> MIXED =
      Map.ofEntries(
          Map.entry("c", "coin"),
          Map.entry("i", "ice"),
          Map.entry("x", "goal"),
          Map.entry("k", "key:red"),
          Map.entry("K", "door:red"),
          Map.entry("Q", "lock:red"),
          Map.entry("m", "key:blue"),
          Map.entry("M", "door:blue"),
          Map.entry("n", "key:green"),
          Map.entry("N", "door:green"),
          Map.entry("y", "key:small"),
          Map.entry("Y", "lock:small"),
          Map.entry(">", "one-way:R"),
          Map.entry("v", "one-way:D"),
          Map.entry("<", "one-way:L"),
          Map.entry("1", "portal:a"));

  private final Random random;
  private final int side;
  private final char[] cells;
  private final Map<String, String> legend = new TreeMap<>();

  private LevelSamples(int side, Random random) {
    this.random = random;
    this.side = side;
    this.cells = new char[side * side];
    Arrays.fill(cells, '#');
  }

  /** Walls at random. */
  public static LevelSamples scattered(int side, double walls, Random random) {
    LevelSamples level = new LevelSamples(side, random);
    for (int cell = 0; cell < side * side; cell++) {
      level.cells[cell] = level.isInside(cell) && random.nextDouble() >= walls ? '.' : '#';
    }
    return level;
  }

  /** A maze with no loops, from which this share of the inner walls is then taken out. */
  public static LevelSamples corridors(int side, double loops, Random random) {
    LevelSamples level = new LevelSamples(side, random);
    Deque<Integer> path = new ArrayDeque<>(List.of(side + 1));
    level.cells[side + 1] = '.';
    while (!path.isEmpty()) {
      int at = path.getLast();
      int[] ways =
          IntStream.of(-1, 1, -side, side)
              .filter(
                  way ->
                      level.isInside(at + way)
                          && level.isInside(at + 2 * way)
                          && level.cells[at + 2 * way] == '#')
              .toArray();
      if (ways.length == 0) {
        path.removeLast();
      } else {
        int way = ways[random.nextInt(ways.length)];
        level.cells[at + way] = '.';
        level.cells[at + 2 * way] = '.';
        path.addLast(at + 2 * way);
      }
    }
    for (int cell = 0; cell < side * side; cell++) {
      if (level.isInside(cell)
          && (cell / side + cell % side) % 2 == 1
          && random.nextDouble() < loops) {
        level.cells[cell] = '.';
      }
    }
    return level;
  }

  private boolean isInside(int cell) {
    return Math.min(cell / side, cell % side) > 0 && Math.max(cell / side, cell % side) < side - 1;
  }

  /** Coins and a goal, all within the start's reach. */
  public JsonNode withCoins(int coins) {
    List<Integer> floor = List.of();
    while (floor.size() < side * side / 4) {
      floor = reachedFrom(pick(all(cell -> cells[cell] == '.')), cell -> cells[cell] != '#');
    }
    put('S', floor);
    put('G', floor);
    legend.put("c", "coin");
    for (int coin = 0; coin < coins; coin++) {
      put('c', floor);
    }
    return puzzle();
  }

  /**
   * Doors anywhere, or else all on a shortest way to the goal. Each key is somewhere before its
   * door.
   */
  public JsonNode withKeys(int keys, boolean onTheWay) {
    int start = put('S', all(cell -> cells[cell] == '.'));
    List<Integer> floor = reachedFrom(start, cell -> cells[cell] != '#');
    int goal = floor.get(floor.size() - 1);
    cells[goal] = 'G';
    List<Integer> way = new ArrayList<>();
    for (int at = goal; at != start; way.add(at)) {
      at =
          floor.get(
              neighbours(at).map(floor::indexOf).filter(index -> index >= 0).min().orElseThrow());
    }
    List<Integer> sites = new ArrayList<>(onTheWay ? way : floor);
    sites.removeAll(floor.subList(0, keys + 2)); // Room for the keys before the first door.
    List<Integer> doors = new ArrayList<>();
    for (int key = 0; key < keys; key++) {
      doors.add(put('+', sites));
    }
    for (int key = 0; key < keys; key++) {
      List<Integer> open = reachedFrom(start, cell -> cells[cell] != '#' && cells[cell] != '+');
      List<Integer> next =
          doors.stream()
              .filter(door -> cells[door] == '+' && neighbours(door).anyMatch(open::contains))
              .toList();
      put(name(key, 'а', "key:"), open);
      cells[pick(next)] = name(key, 'А', "door:");
    }
    return puzzle();
  }

  /** Keys anywhere, and the goal at the end of a corridor of all their doors. */
  public JsonNode withVault(int keys) {
    List<Integer> floor = reachedFrom(side + 1, cell -> cells[cell] != '#');
    put('S', floor);
    int top = side * (side - 1) + 1;
    for (int key = 0; key < keys; key++) {
      put(name(key, 'а', "key:"), floor);
      cells[top + key] = name(key, 'А', "door:");
    }
    cells[top + keys] = 'G';
    // The corridor runs under the maze, and opens into it at its first door alone.
    ObjectNode puzzle = (ObjectNode) puzzle();
    puzzle.withArray("grid").insert(side - 1, "#." + "#".repeat(side - 2));
    return puzzle;
  }

  private char name(int key, char first, String role) {
    legend.put(String.valueOf((char) (first + key)), role + key);
    return (char) (first + key);
  }

  /** A small level with some of everything. Its start and goals may be on any open cell. */
  static ObjectNode mixed(Random random) {
    int side = 5 + random.nextInt(5);
    LevelSamples level =
        random.nextInt(3) == 0
            ? corridors(side | 1, 0.25, random)
            : scattered(side, 0.2 * random.nextDouble(), random);
    level.legend.putAll(MIXED);
    List<Integer> floor = level.all(cell -> level.cells[cell] == '.');
    Collections.shuffle(floor, random);
    StringBuilder things = new StringBuilder(random.nextBoolean() ? "c" : "x");
    for (String set :
        List.of(
            "ccc",
            "kKK",
            "kQ",
            "mMMM",
            "mnNN",
            "yYY",
            "yyY",
            ">v<",
            "11",
            "~~~~",
            "iii",
            "iiiiiiii")) {
      things.append(
          random.nextInt(3) == 0 && things.length() + set.length() < floor.size() ? set : "");
    }
    for (int at = 0; at < Math.min(things.length(), floor.size()); at++) {
      level.cells[floor.get(at)] = things.charAt(at);
    }
    level.legend.put("~", "floor");
    ObjectNode puzzle = (ObjectNode) level.puzzle();
    puzzle.set("start", level.cellField(level.pick(floor)));
    if (random.nextInt(3) == 0) {
      puzzle.putArray("goals").add(level.cellField(level.pick(floor)));
    }
    if (random.nextInt(3) == 0) {
      ObjectNode costs = puzzle.putObject("costs");
      "~ciK1Y"
          .chars()
          .forEach(value -> costs.put(Character.toString(value), 1 + random.nextInt(6)));
    }
    return puzzle;
  }

  private JsonNode cellField(int cell) {
    return Answers.JSON.valueToTree(Map.of("row", cell / side, "col", cell % side));
  }

  private List<Integer> all(IntPredicate wanted) {
    return new ArrayList<>(IntStream.range(0, cells.length).filter(wanted).boxed().toList());
  }

  private IntStream neighbours(int cell) {
    return IntStream.of(cell - 1, cell + 1, cell - side, cell + side);
  }

  /** Nearest first. */
  private List<Integer> reachedFrom(int start, IntPredicate open) {
    List<Integer> reached = new ArrayList<>(List.of(start));
    boolean[] seen = new boolean[cells.length];
    seen[start] = true;
    for (int next = 0; next < reached.size(); next++) {
      for (int cell : neighbours(reached.get(next)).filter(open).toArray()) {
        if (!seen[cell]) {
          seen[cell] = true;
          reached.add(cell);
        }
      }
    }
    return reached;
  }

  private int pick(List<Integer> among) {
    return among.get(random.nextInt(among.size()));
  }

  private int put(char value, List<Integer> among) {
    int cell = pick(among.stream().filter(free -> cells[free] == '.').toList());
    cells[cell] = value;
    return cell;
  }

  private JsonNode puzzle() {
    List<String> rows =
        IntStream.range(0, side).mapToObj(row -> new String(cells, row * side, side)).toList();
    return Answers.JSON.valueToTree(Map.of("type", "maze", "grid", rows, "legend", legend));
  }
}
