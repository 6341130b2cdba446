package dev.clew.puzzle.sokoban;

import dev.clew.puzzle.Field;
import dev.clew.puzzle.PaddedGrid;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.Warehouse;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;

/**
 * Sokoban's rules and a search with no pruning, in code that shares nothing with the product. Only
 * the conversions at the end use its types.
 */
public final class PlainSokoban {
  public static final int UNSOLVABLE = -1;

  /** A cell is 100 times its row plus its column. */
  private static final Map<Character, Integer> STEPS = Map.of('l', -1, 'r', 1, 'u', -100, 'd', 100);

  public record State(int player, Set<Integer> boxes) {
    /** A set's own hash is the sum of its cells, which very many positions share. */
    @Override
    public int hashCode() {
      int hash = player;
      for (int box : boxes) {
        hash += Integer.rotateLeft(box * 0x9E3779B9, box) * box;
      }
      return hash;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof State state && player == state.player && boxes.equals(state.boxes);
    }
  }

  public final List<String> rows;
  public final State start;
  private final Set<Integer> floor;
  private final Set<Integer> targets;

  public PlainSokoban(List<String> rows) {
    this.rows = rows;
    floor = marked(" -_.$*@+");
    targets = marked(".*+");
    start = new State(marked("@+").iterator().next(), marked("$*"));
  }

  private Set<Integer> marked(String marks) {
    Set<Integer> cells = new TreeSet<>();
    for (int row = 0; row < rows.size(); row++) {
      for (int col = 0; col < rows.get(row).length(); col++) {
        if (marks.indexOf(rows.get(row).charAt(col)) >= 0) {
          cells.add(100 * row + col);
        }
      }
    }
    return cells;
  }

  /**
   * A level with no outer wall, and perhaps with several rooms. Its boxes are pulled off the
   * targets, so that it has a solution, or else they are put down anywhere.
   */
  public static PlainSokoban random(
      Random random, int rows, int cols, int boxCount, boolean solvable) {
    List<Integer> cells = new ArrayList<>();
    for (int cell = 0; cell < rows * cols; cell++) {
      cells.add(cell / cols * 100 + cell % cols);
    }
    Collections.shuffle(cells, random);
    List<Integer> floor = cells.subList(0, cells.size() * (75 + random.nextInt(20)) / 100);
    Set<Integer> open = Set.copyOf(floor);
    Set<Integer> targets = Set.copyOf(floor.subList(0, boxCount));
    if (!solvable) {
      Collections.shuffle(floor, random);
    }
    Set<Integer> boxes = new HashSet<>(floor.subList(0, boxCount));
    int player = floor.get(boxCount);
    for (int move = 0; solvable && move < 30 * floor.size(); move++) {
      int step = STEPS.get("lurd".charAt(random.nextInt(4)));
      if (open.contains(player + step) && !boxes.contains(player + step)) {
        if (random.nextBoolean() && boxes.remove(player - step)) {
          boxes.add(player);
        }
        player += step;
      }
    }
    List<String> text = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      StringBuilder line = new StringBuilder();
      for (int cell = 100 * row; cell < 100 * row + cols; cell++) {
        String marks = cell == player ? "@+" : boxes.contains(cell) ? "$*" : " .";
        line.append(open.contains(cell) ? marks.charAt(targets.contains(cell) ? 1 : 0) : '#');
      }
      text.add(line.toString().replaceAll("#+$", ""));
    }
    return new PlainSokoban(text);
  }

  /** The legal moves, each named in capitals if it pushes, and where they lead. */
  public Map<String, State> moves(State state) {
    Map<String, State> moves = new TreeMap<>();
    STEPS.forEach(
        (name, step) -> {
          int next = state.player() + step;
          if (!state.boxes().contains(next)) {
            if (floor.contains(next)) {
              moves.put(name.toString(), new State(next, state.boxes()));
            }
          } else if (floor.contains(next + step) && !state.boxes().contains(next + step)) {
            Set<Integer> boxes = new HashSet<>(state.boxes());
            boxes.remove(next);
            boxes.add(next + step);
            moves.put(name.toString().toUpperCase(Locale.ROOT), new State(next, Set.copyOf(boxes)));
          }
        });
    return moves;
  }

  /** Fails at a move that is illegal, or is written in the wrong letter case. */
  public State play(List<String> names) {
    State state = start;
    for (String name : names) {
      state = Objects.requireNonNull(moves(state).get(name), () -> name + " is illegal in " + rows);
    }
    return state;
  }

  public boolean isGoal(State state) {
    return targets.containsAll(state.boxes());
  }

  public static int costOf(List<String> names, boolean byPushes) {
    return (int) names.stream().filter(name -> !byPushes || "LURD".contains(name)).count();
  }

  /** The least cost of solving each position that can be reached, or {@link #UNSOLVABLE}. */
  public Map<State, Integer> optima(boolean byPushes) {
    Map<State, List<State>> parents = new LinkedHashMap<>(Map.of(start, new ArrayList<>()));
    for (Deque<State> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
      State state = queue.removeFirst();
      for (State child : moves(state).values()) {
        if (parents.putIfAbsent(child, new ArrayList<>()) == null) {
          queue.addLast(child);
        }
        parents.get(child).add(state);
      }
    }
    Map<State, Integer> optima = new LinkedHashMap<>();
    parents.keySet().forEach(state -> optima.put(state, isGoal(state) ? 0 : UNSOLVABLE));
    Deque<State> queue = new ArrayDeque<>(parents.keySet().stream().filter(this::isGoal).toList());
    while (!queue.isEmpty()) {
      State state = queue.removeFirst();
      for (State parent : parents.get(state)) {
        boolean free = byPushes && parent.boxes().equals(state.boxes());
        int cost = optima.get(state) + (free ? 0 : 1);
        if (optima.get(parent) == UNSOLVABLE || cost < optima.get(parent)) {
          optima.put(parent, cost);
          if (free) {
            queue.addFirst(parent);
          } else {
            queue.addLast(parent);
          }
        }
      }
    }
    return optima;
  }

  /** A position as the product holds it. */
  public Position position(State state) {
    Warehouse warehouse = Xsb.read(Field.named("grid", rows)).warehouse();
    return position(warehouse, state);
  }

  public static Position position(Warehouse warehouse, State state) {
    IntUnaryOperator convert = cell -> warehouse.grid().cell(cell / 100, cell % 100);
    int[] boxes = state.boxes().stream().mapToInt(convert::applyAsInt).sorted().toArray();
    return new Position(warehouse, convert.applyAsInt(state.player()), boxes);
  }

  public static List<String> rowsOf(Position position) {
    PaddedGrid grid = position.warehouse().grid();
    List<String> template = new ArrayList<>();
    for (int row = 0; row < grid.rows(); row++) {
      StringBuilder line = new StringBuilder();
      for (int col = 0; col < grid.cols(); col++) {
        line.append(position.warehouse().isFloor(grid.cell(row, col)) ? ' ' : '#');
      }
      template.add(line.toString());
    }
    return Xsb.write(position, Field.named("grid", template));
  }

  public Map<String, Object> puzzle(boolean byPushes) {
    return Map.of("type", "sokoban", "grid", rows, "minimize", byPushes ? "pushes" : "moves");
  }
}
