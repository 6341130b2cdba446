package dev.clew.puzzle.maze.level;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules of a game level in the plainest way, sharing nothing with the product. */
final class PlainLevel {
  static final List<String> MOVES = List.of("U", "D", "L", "R");

  record Spot(int row, int col) {
    Spot after(String move) {
      int way = MOVES.indexOf(move);
      return new Spot(row + new int[] {-1, 1, 0, 0}[way], col + new int[] {0, 0, -1, 1}[way]);
    }
  }

  record State(Spot spot, Set<Spot> used) {}

  private record Reached(State state, long cost) {}

  final State start;
  private final Map<Spot, String> roles = new HashMap<>();
  private final Map<Spot, Integer> costs = new HashMap<>();
  private final List<Spot> goals = new ArrayList<>();
  private final List<Spot> coins;

  PlainLevel(JsonNode puzzle) {
    Map<String, String> usual = Map.of("#", "wall", "S", "start", "G", "goal");
    for (int row = 0; row < puzzle.get("grid").size(); row++) {
      String[] values = puzzle.get("grid").get(row).asText().split("", -1);
      for (int col = 0; !values[col].isEmpty(); col++) {
        String role =
            puzzle
                .path("legend")
                .path(values[col])
                .asText(usual.getOrDefault(values[col], "floor"));
        roles.put(new Spot(row, col), role);
        costs.put(new Spot(row, col), puzzle.path("costs").path(values[col]).asInt(1));
      }
    }
    start =
        new State(
            puzzle.has("start") ? spotOf(puzzle.get("start")) : having("start").get(0), Set.of());
    puzzle.path("goals").forEach(goal -> goals.add(spotOf(goal)));
    goals.addAll(goals.isEmpty() ? having("goal") : List.of());
    coins = having("coin");
  }

  private static Spot spotOf(JsonNode cell) {
    return new Spot(cell.get("row").asInt(), cell.get("col").asInt());
  }

  private List<Spot> having(String role) {
    return roles.keySet().stream().filter(spot -> roleOf(spot).equals(role)).toList();
  }

  private String roleOf(Spot spot) {
    return roles.getOrDefault(spot, "wall");
  }

  private boolean admits(Spot spot, String move, Set<Spot> used) {
    String[] role = roleOf(spot).split(":", -1);
    return switch (role[0]) {
      case "wall" -> false;
      case "one-way" -> role[1].equals(move);
      case "door", "lock" ->
          used.contains(spot) || count(used, "key:" + role[1]) > count(used, "lock:" + role[1]);
      default -> true;
    };
  }

  private long count(Set<Spot> used, String role) {
    return used.stream().filter(spot -> roleOf(spot).equals(role)).count();
  }

  /** Null where the move is illegal. */
  @Nullable State play(State state, String move) {
    Spot spot = state.spot().after(move);
    if (!admits(spot, move, state.used())) {
      return null;
    }
    while (roleOf(spot).equals("ice") && admits(spot.after(move), move, state.used())) {
      spot = spot.after(move);
    }
    String role = roleOf(spot);
    if (role.startsWith("portal")) {
      List<Spot> pair = having(role);
      return new State(pair.get(1 - pair.indexOf(spot)), state.used());
    }
    if (role.equals("coin") || role.startsWith("key") || role.startsWith("lock")) {
      Set<Spot> used = new HashSet<>(state.used());
      used.add(spot);
      return new State(spot, used);
    }
    return new State(spot, state.used());
  }

  boolean isWon(State state) {
    return state.used().containsAll(coins) && (goals.isEmpty() || goals.contains(state.spot()));
  }

  /** What the moves cost. Fails unless they are legal, and win with the last and no earlier. */
  long replay(State from, Iterable<JsonNode> moves) {
    State state = from;
    long cost = 0;
    for (JsonNode move : moves) {
      State next = isWon(state) ? null : play(state, move.asText());
      if (next == null) {
        throw new AssertionError("no move " + move + " at " + state);
      }
      state = next;
      cost += costs.getOrDefault(state.spot(), 0);
    }
    if (!isWon(state)) {
      throw new AssertionError("the moves end at " + state);
    }
    return cost;
  }

  /** The least cost by Dijkstra's algorithm, or -1. */
  long cheapest(State from) {
    Queue<Reached> frontier = new PriorityQueue<>(Comparator.comparingLong(Reached::cost));
    Set<State> done = new HashSet<>();
    frontier.add(new Reached(from, 0));
    while (!frontier.isEmpty()) {
      Reached next = frontier.remove();
      if (isWon(next.state())) {
        return next.cost();
      }
      for (String move : done.add(next.state()) ? MOVES : List.<String>of()) {
        State after = play(next.state(), move);
        if (after != null && !done.contains(after)) {
          frontier.add(new Reached(after, next.cost() + costs.getOrDefault(after.spot(), 0)));
        }
      }
    }
    return -1;
  }
}
