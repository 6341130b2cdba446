package dev.clew.puzzle.maze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.solve.Request;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** The rules of a maze and the textbook searches, sharing no code with the product. */
record PlainMaze(
    List<String> rows, Cell start, List<Cell> goals, boolean diagonal, Map<String, Integer> costs) {
  private static final List<String> STRAIGHT = List.of("U", "D", "L", "R");
  private static final List<String> ALL = List.of("U", "D", "L", "R", "UL", "UR", "DL", "DR");

  PlainMaze(
      List<String> rows, Cell start, Cell goal, boolean diagonal, Map<String, Integer> costs) {
    this(rows, start, List.of(goal), diagonal, costs);
  }

  /** Exactly straight + aslant × √2. */
  record Cost(long straight, long aslant) implements Comparable<Cost> {
    static final Cost ZERO = new Cost(0, 0);

    double value() {
      return straight + aslant * Math.sqrt(2);
    }

    /** Squaring that keeps the sign keeps the order, and is rid of the root. */
    @Override
    public int compareTo(Cost other) {
      double apart = value() - other.value();
      if (Math.abs(apart) > 0.5) {
        return apart < 0 ? -1 : 1;
      }
      return signedSquare(straight - other.straight)
          .compareTo(signedSquare(other.aslant - aslant).shiftLeft(1));
    }

    private static BigInteger signedSquare(long number) {
      return BigInteger.valueOf(number).multiply(BigInteger.valueOf(Math.abs(number)));
    }
  }

  /** Between two random cells, which are opened if the map has no open ones. */
  static PlainMaze across(
      List<String> map, boolean diagonal, Map<String, Integer> costs, Random random) {
    List<String> rows = map.stream().allMatch(row -> row.matches("#+")) ? List.of(".") : map;
    return new PlainMaze(rows, openCell(rows, random), openCell(rows, random), diagonal, costs);
  }

  PlainMaze withOtherEnds(int goalCount, Random random) {
    List<Cell> others = Stream.generate(() -> openCell(rows, random)).limit(goalCount).toList();
    return new PlainMaze(rows, openCell(rows, random), others, diagonal, costs);
  }

  /** As a query has them. */
  Map<String, Object> ends() {
    return goals.size() == 1
        ? Atlas.query(List.of(start, goals.get(0)))
        : Map.of("start", Atlas.cell(start), "goals", goals.stream().map(Atlas::cell).toList());
  }

  private static Cell openCell(List<String> rows, Random random) {
    while (true) {
      Cell cell = new Cell(random.nextInt(rows.size()), random.nextInt(rows.get(0).length()));
      if (rows.get(cell.row()).charAt(cell.col()) != '#') {
        return cell;
      }
    }
  }

  Map<String, Object> puzzle() {
    Map<String, Object> puzzle = new HashMap<>();
    puzzle.put("type", "maze");
    puzzle.put("grid", rows);
    puzzle.putAll(ends());
    puzzle.put("diagonal", diagonal);
    if (!costs.isEmpty()) {
      puzzle.put("costs", costs);
    }
    return puzzle;
  }

  Request request() {
    return Request.of("maze", puzzle());
  }

  Optional<Integer> breadthFirst() {
    Map<Cell, Integer> distances = new HashMap<>(Map.of(start, 0));
    Queue<Cell> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      Cell cell = queue.remove();
      if (goals.contains(cell)) {
        return Optional.of(distances.get(cell));
      }
      for (String move : STRAIGHT) {
        Cell next = after(cell, move);
        if (isOpen(next) && distances.putIfAbsent(next, distances.get(cell) + 1) == null) {
          queue.add(next);
        }
      }
    }
    return Optional.empty();
  }

  /**
   * How many shortest ways of straight steps begin with each move, or with "" if they have none.
   */
  Map<String, BigInteger> shortestWaysByFirstMove() {
    Set<Cell> seen = new HashSet<>();
    Map<Cell, Map<String, BigInteger>> layer = Map.of(start, Map.of("", BigInteger.ONE));
    while (!layer.isEmpty() && !layer.containsKey(goals.get(0))) {
      seen.addAll(layer.keySet());
      Map<Cell, Map<String, BigInteger>> next = new HashMap<>();
      layer.forEach(
          (cell, ways) -> {
            for (String move : STRAIGHT) {
              if (isOpen(after(cell, move)) && !seen.contains(after(cell, move))) {
                var onward = next.computeIfAbsent(after(cell, move), unused -> new HashMap<>());
                ways.forEach(
                    (first, count) ->
                        onward.merge(first.isEmpty() ? move : first, count, BigInteger::add));
              }
            }
          });
      layer = next;
    }
    return new HashMap<>(layer.getOrDefault(goals.get(0), Map.of()));
  }

  Optional<Cost> dijkstra() {
    Map<Cell, Cost> least = new HashMap<>();
    Queue<Map.Entry<Cell, Cost>> queue = new PriorityQueue<>(Map.Entry.comparingByValue());
    queue.add(Map.entry(start, Cost.ZERO));
    while (!queue.isEmpty()) {
      Map.Entry<Cell, Cost> entry = queue.remove();
      Cell cell = entry.getKey();
      if (goals.contains(cell)) {
        return Optional.of(entry.getValue());
      }
      if (least.putIfAbsent(cell, entry.getValue()) == null) {
        for (String move : ALL) {
          if (isLegal(cell, move) && !least.containsKey(after(cell, move))) {
            queue.add(Map.entry(after(cell, move), plus(entry.getValue(), cell, move)));
          }
        }
      }
    }
    return Optional.empty();
  }

  /** The cost of moves, which must be legal and end at the goal. */
  Cost replay(List<String> moves) {
    Cell cell = start;
    Cost cost = Cost.ZERO;
    for (String move : moves) {
      if (!isLegal(cell, move)) {
        throw new AssertionError(move + " is illegal at " + cell + " in " + this);
      }
      cost = plus(cost, cell, move);
      cell = after(cell, move);
    }
    assertThat(cell).isIn(goals);
    return cost;
  }

  private Cost plus(Cost cost, Cell from, String move) {
    Cell to = after(from, move);
    int entry = costs.getOrDefault(String.valueOf(rows.get(to.row()).charAt(to.col())), 1);
    return move.length() == 1
        ? new Cost(cost.straight() + entry, cost.aslant())
        : new Cost(cost.straight(), cost.aslant() + entry);
  }

  private boolean isLegal(Cell from, String move) {
    Cell to = after(from, move);
    return (diagonal ? ALL : STRAIGHT).contains(move)
        && isOpen(to)
        && isOpen(new Cell(from.row(), to.col()))
        && isOpen(new Cell(to.row(), from.col()));
  }

  private static Cell after(Cell cell, String move) {
    return new Cell(
        cell.row() + (move.contains("D") ? 1 : 0) - (move.contains("U") ? 1 : 0),
        cell.col() + (move.contains("R") ? 1 : 0) - (move.contains("L") ? 1 : 0));
  }

  private boolean isOpen(Cell cell) {
    return cell.row() >= 0
        && cell.row() < rows.size()
        && cell.col() >= 0
        && cell.col() < rows.get(0).length()
        && rows.get(cell.row()).charAt(cell.col()) != '#';
  }
}
