package dev.clew.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Every kind's rules in the plainest way, sharing nothing with the product: labels on named places,
 * and the places that each may move to. It is slow, and it is the tests' independent answer.
 */
public final class Rules {
  private static final List<String> STANDARD_GOAL =
      List.of("11111", "01111", "00*11", "00001", "00000");
  private static final List<String> DIRECTIONS =
      List.of("UL", "U", "UR", "L", "", "R", "DL", "D", "DR");

  /** A null name stands for the label of the piece that moves. */
  private record Edge(String to, String name, double cost) {}

  private final Map<String, String> start = new TreeMap<>();
  private final Map<String, String> goal = new TreeMap<>();

  /** By label, or under "" for all labels; then by place. */
  private final Map<String, Map<String, List<Edge>>> edges = new HashMap<>();

  public Rules(JsonNode puzzle) {
    switch (puzzle.get("type").asText().toLowerCase(Locale.ROOT)) {
      case "maze" -> readMaze(puzzle);
      case "knights" -> readKnights(puzzle);
      case "tiles" -> readTiles(puzzle);
      default -> readPieces(puzzle);
    }
  }

  /** What each move cost. Fails unless all are legal and they end at the goal. */
  public List<Double> replay(Iterable<JsonNode> moves) {
    Map<String, String> at = start;
    List<Double> costs = new ArrayList<>();
    for (JsonNode move : moves) {
      Step step = stepsFrom(at).get(move.asText());
      if (step == null) {
        throw new AssertionError("illegal move " + move + " at " + at);
      }
      at = step.after();
      costs.add(step.cost());
    }
    if (!isGoal(at)) {
      throw new AssertionError("the moves end at " + at + ", not at " + goal);
    }
    return costs;
  }

  /** The fewest moves, or -1. */
  public int shortest() {
    Set<Map<String, String>> layer = Set.of(start);
    Set<String> seen = new HashSet<>(Set.of(start.toString()));
    for (int depth = 0; !layer.isEmpty(); depth++) {
      if (layer.stream().anyMatch(this::isGoal)) {
        return depth;
      }
      Set<Map<String, String>> next = new HashSet<>();
      for (Map<String, String> at : layer) {
        stepsFrom(at).values().stream()
            .filter(step -> seen.add(step.after().toString()))
            .forEach(step -> next.add(step.after()));
      }
      layer = next;
    }
    return -1;
  }

  /** Which label stands where after some moves from the start. */
  public JsonNode afterRandomMoves(int moves, Random random) {
    Map<String, String> at = start;
    for (int move = 0; move < moves; move++) {
      List<Step> steps = List.copyOf(new TreeMap<>(stepsFrom(at)).values());
      at = steps.isEmpty() ? at : steps.get(random.nextInt(steps.size())).after();
    }
    return Answers.JSON.valueToTree(at);
  }

  /** The same puzzle as a {@code pieces} request's. Not for mazes with costs. */
  public JsonNode asPieces() {
    List<List<String>> pairs = new ArrayList<>();
    edges.get("").forEach((from, out) -> out.forEach(edge -> pairs.add(List.of(from, edge.to()))));
    return Answers.JSON.valueToTree(
        Map.of("type", "pieces", "edges", pairs, "start", start, "goal", goal));
  }

  private record Step(Map<String, String> after, double cost) {}

  private Map<String, Step> stepsFrom(Map<String, String> at) {
    Map<String, Step> steps = new HashMap<>();
    at.forEach(
        (from, label) -> {
          var own = edges.getOrDefault(label, edges.getOrDefault("", Map.of()));
          for (Edge edge : own.getOrDefault(from, List.of())) {
            if (!at.containsKey(edge.to())) {
              Map<String, String> after = new TreeMap<>(at);
              after.put(edge.to(), after.remove(from));
              steps.put(edge.name() == null ? label : edge.name(), new Step(after, edge.cost()));
            }
          }
        });
    return steps;
  }

  private boolean isGoal(Map<String, String> at) {
    return at.entrySet().containsAll(goal.entrySet());
  }

  private void join(String label, String from, Edge edge) {
    edges
        .computeIfAbsent(label, key -> new TreeMap<>())
        .computeIfAbsent(from, key -> new ArrayList<>())
        .add(edge);
  }

  private void readPieces(JsonNode puzzle) {
    JsonNode given = puzzle.get("edges");
    Map<String, JsonNode> byLabel = new HashMap<>(given.isArray() ? Map.of("", given) : Map.of());
    given.properties().forEach(own -> byLabel.put(own.getKey(), own.getValue()));
    byLabel.forEach(
        (label, pairs) -> {
          for (JsonNode pair : pairs) {
            String one = pair.get(0).asText();
            String other = pair.get(1).asText();
            join(label, one, new Edge(other, one + "-" + other, 1));
            join(label, other, new Edge(one, other + "-" + one, 1));
          }
        });
    puzzle.get("start").properties().forEach(at -> start.put(at.getKey(), at.getValue().asText()));
    puzzle.get("goal").properties().forEach(at -> goal.put(at.getKey(), at.getValue().asText()));
  }

  private void readKnights(JsonNode puzzle) {
    JsonNode wanted =
        puzzle.hasNonNull("goal") ? puzzle.get("goal") : Answers.JSON.valueToTree(STANDARD_GOAL);
    Function<Integer, String> name = at -> "abcde".substring(at % 5, at % 5 + 1) + (5 - at / 5);
    for (int at = 0; at < 25; at++) {
      start.put(name.apply(at), cell(puzzle.get("board"), at / 5, at % 5));
      goal.put(name.apply(at), cell(wanted, at / 5, at % 5));
      for (int to = 0; to < 25; to++) {
        if (Math.abs((at / 5 - to / 5) * (at % 5 - to % 5)) == 2) {
          String move = name.apply(at) + "-" + name.apply(to);
          join("", name.apply(at), new Edge(name.apply(to), move, 1));
        }
      }
    }
    start.values().remove("*");
    goal.values().remove("*");
  }

  private void readTiles(JsonNode puzzle) {
    int cols = puzzle.get("board").get(0).size();
    int cells = cols * puzzle.get("board").size();
    for (int at = 0; at < cells; at++) {
      start.put("c" + at, cell(puzzle.get("board"), at / cols, at % cols));
      String ascending = Integer.toString((at + 1) % cells);
      boolean given = puzzle.hasNonNull("goal");
      goal.put("c" + at, given ? cell(puzzle.get("goal"), at / cols, at % cols) : ascending);
      for (int to = 0; to < cells; to++) {
        if (Math.abs(at / cols - to / cols) + Math.abs(at % cols - to % cols) == 1) {
          join("", "c" + at, new Edge("c" + to, null, 1));
        }
      }
    }
    start.values().remove("0");
    goal.values().remove("0");
  }

  private void readMaze(JsonNode puzzle) {
    JsonNode grid = puzzle.get("grid");
    for (int row = 0; row < grid.size(); row++) {
      for (int col = 0; cell(grid, row, col) != null; col++) {
        String place = row + "_" + col;
        if (isMarked(puzzle, "start", "SA", row, col)) {
          start.put(place, "walker");
        }
        if (isMarked(puzzle, "goal", "GBE", row, col)) {
          goal.put(place, "walker");
        }
        for (int way = 0; way < 9; way++) {
          int toRow = row + way / 3 - 1;
          int toCol = col + way % 3 - 1;
          boolean straight = way % 2 == 1;
          boolean slanting =
              way != 4
                  && puzzle.path("diagonal").asBoolean()
                  && costOf(puzzle, row, toCol) * costOf(puzzle, toRow, col) > 0;
          double cost = costOf(puzzle, toRow, toCol) * (straight ? 1 : Math.sqrt(2));
          if (cost > 0 && (straight || slanting)) {
            join("", place, new Edge(toRow + "_" + toCol, DIRECTIONS.get(way), cost));
          }
        }
      }
    }
  }

  private static boolean isMarked(JsonNode puzzle, String end, String marks, int row, int col) {
    return puzzle.hasNonNull(end)
        ? puzzle.get(end).get("row").asInt() == row && puzzle.get(end).get("col").asInt() == col
        : marks.contains(cell(puzzle.get("grid"), row, col));
  }

  private static double costOf(JsonNode puzzle, int row, int col) {
    String value = cell(puzzle.get("grid"), row, col);
    if (value == null || puzzle.path("costs").has(value)) {
      return value == null ? 0 : puzzle.get("costs").get(value).asInt();
    }
    JsonNode open = puzzle.path("open");
    if (open.isArray()) {
      return open.valueStream().anyMatch(number -> number.asText().equals(value)) ? 1 : 0;
    }
    boolean wall = open.isTextual() ? !open.asText().contains(value) : value.matches("#|false");
    return wall ? 0 : 1;
  }

  /** Null outside the grid. */
  private static String cell(JsonNode grid, int row, int col) {
    JsonNode line = grid.path(row);
    if (line.isTextual()) {
      return col < 0 || col >= line.asText().length()
          ? null
          : line.asText().substring(col, col + 1);
    }
    return line.has(col) ? line.get(col).asText() : null;
  }
}
