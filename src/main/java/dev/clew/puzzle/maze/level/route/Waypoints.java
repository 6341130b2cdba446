package dev.clew.puzzle.maze.level.route;

import static dev.clew.puzzle.maze.level.route.TourBound.NO_WAY;

import dev.clew.puzzle.maze.level.route.LevelFlood.Verdict;
import dev.clew.puzzle.maze.level.rules.LevelItems;
import dev.clew.puzzle.maze.level.rules.LevelMap;
import dev.clew.puzzle.maze.level.rules.Quest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The places at which what a player holds matters or changes, and the cheapest legs between them. A
 * leg passes no gate and no braking key, so it can always be walked. It may pass other keys and
 * coins.
 *
 * <p>The items come first, by their own numbers. Then come the start, one node for all the goals,
 * and the doors and brakes in the order found.
 */
final class Waypoints implements LevelFlood.Visitor {
  /** With more doors than this, flooding from each costs more than searching the cells. */
  private static final int MAX_NODES = 400;

  /**
   * A door or a lock is its own {@code gate}, and can be entered while that is open. A <i>brake</i>
   * is the ice before a gate, where a slide ends while the gate is shut. Other nodes have no gate.
   */
  record Node(int cell, int gate, boolean isBrake) {}

  final int start;
  final int goal;
  final List<Node> nodes = new ArrayList<>();

  private final Quest quest;
  private final LevelMap map;
  private final Map<Node, Integer> numbers = new HashMap<>();
  private final List<Integer> reached = new ArrayList<>();
  private final BitSet isReached = new BitSet();
  private final Map<Integer, long[]> legsFrom = new HashMap<>();

  // Of the flood that is running.
  private long[] legs = {};
  private int found;

  Waypoints(Quest quest) {
    this.quest = quest;
    this.map = quest.map();
    for (int item = 0; item < map.items.count(); item++) {
      int cell = map.items.cellOf(item);
      nodes.add(new Node(cell, map.isGate(cell) ? cell : LevelMap.NO_CELL, false));
    }
    start = nodes.size();
    nodes.add(new Node(quest.start(), LevelMap.NO_CELL, false));
    goal = nodes.size();
    nodes.add(new Node(LevelMap.NO_CELL, LevelMap.NO_CELL, false));
  }

  /** Floods from every node that the start leads to. False where there are too many. */
  boolean explore(LevelFlood flood) {
    reached.add(start);
    for (int next = 0; next < reached.size() && nodes.size() <= MAX_NODES; next++) {
      int from = reached.get(next);
      int cell = nodes.get(from).cell();
      legs = new long[nodes.size()];
      Arrays.fill(legs, NO_WAY);
      found = 0;
      if (quest.mayEndOn(cell)) {
        addLeg(goal, 0);
      }
      if (from != start) {
        addLeg(from, 0);
      }
      flood.run(cell, map.items.keys, this);
      legsFrom.put(from, legs);
    }
    return nodes.size() <= MAX_NODES;
  }

  @Override
  public Verdict visit(int cell, long distance) {
    int item = map.itemAt(cell);
    if (map.isDoorOrItem(cell)) {
      addLeg(item != LevelMap.NO_ITEM ? item : numberOf(new Node(cell, cell, false)), distance);
    }
    boolean blocks =
        map.isGate(cell) || (item != LevelMap.NO_ITEM && LevelItems.has(map.brakingItems, item));
    if (!blocks && quest.isGoal(cell)) {
      addLeg(goal, distance);
    }
    boolean foundAll = !map.hasDoors && map.brakingItems == 0 && found == map.items.count() + 1;
    if (foundAll || nodes.size() > MAX_NODES) {
      return Verdict.FINISH;
    }
    return blocks ? Verdict.BLOCK : Verdict.PASS;
  }

  @Override
  public void brake(int gate, int step, long distance) {
    addLeg(numberOf(new Node(gate - map.offset(step), gate, true)), distance);
  }

  private int numberOf(Node node) {
    Integer known = numbers.putIfAbsent(node, nodes.size());
    if (known != null) {
      return known;
    }
    nodes.add(node);
    legs = Arrays.copyOf(legs, nodes.size());
    legs[nodes.size() - 1] = NO_WAY;
    return nodes.size() - 1;
  }

  private void addLeg(int to, long distance) {
    if (legs[to] == NO_WAY) {
      legs[to] = distance;
      found++;
      if (to != goal && !isReached.get(to)) {
        isReached.set(to);
        reached.add(to);
      }
    }
  }

  /** The cost from each node to each, or {@link TourBound#NO_WAY}. */
  long[][] legCosts() {
    long[][] costs = new long[nodes.size()][nodes.size()];
    for (int from = 0; from < costs.length; from++) {
      long[] known = legsFrom.getOrDefault(from, new long[0]);
      Arrays.fill(costs[from], NO_WAY);
      System.arraycopy(known, 0, costs[from], 0, known.length);
      costs[from][from] = NO_WAY;
    }
    return costs;
  }
}
