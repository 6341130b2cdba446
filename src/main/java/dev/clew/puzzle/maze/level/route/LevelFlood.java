package dev.clew.puzzle.maze.level.route;

import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.level.rules.CellQueue;
import dev.clew.puzzle.maze.level.rules.LevelMap;
import dev.clew.puzzle.maze.level.rules.Quest;
import dev.clew.search.Search;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Dijkstra's algorithm over a level's cells, for a fixed set of items. A move costs what its last
 * cell costs, so the first move to reach a cell is the best, and a byte a cell is enough:
 *
 * <pre>
 * bit 6    5…4                3…0
 * reached  the step that did  for each step, whether taking it from here reached a new cell
 * </pre>
 */
final class LevelFlood {
  private static final int REACHED = 1 << 6;
  private static final int ARRIVAL_SHIFT = 4;

  enum Verdict {
    PASS,
    /** The flood goes on, but not from this cell. */
    BLOCK,
    FINISH
  }

  interface Visitor {
    /** Told of each door, item and goal, nearest first. */
    Verdict visit(int cell, long distance);

    /** Told of each slide into a gate, with its cost had the gate been shut. */
    default void brake(int gate, int step, long distance) {}
  }

  private final Quest quest;
  private final LevelMap map;
  private final Search search;
  private final CellQueue frontier;
  private final byte[] marks;
  private int origin;

  // The marks outside this range are clear.
  private int lowest;
  private int highest;

  LevelFlood(Quest quest, Search search) {
    this.quest = quest;
    this.map = quest.map();
    this.search = search;
    this.frontier = new CellQueue(map, search.budget());
    search.budget().reserve(map.size());
    this.marks = new byte[map.size()];
  }

  /**
   * Returns the cell at which the visitor finished, or {@link LevelMap#NO_CELL}. The first cell is
   * visited only if moves lead back to it, since nothing is picked up at the start.
   */
  int run(int from, long taken, Visitor visitor) {
    Arrays.fill(marks, lowest, highest + 1, (byte) 0);
    search.budget().spend((highest - lowest) / 256);
    frontier.clear();
    origin = from;
    lowest = from;
    highest = from;
    expand(from, 0, taken, visitor);
    while (!frontier.isEmpty()) {
      int cell = frontier.remove();
      boolean notable = map.isDoorOrItem(cell) || quest.isGoal(cell);
      Verdict verdict = notable ? visitor.visit(cell, frontier.distance()) : Verdict.PASS;
      if (verdict == Verdict.FINISH) {
        return cell;
      }
      if (verdict == Verdict.PASS) {
        expand(cell, frontier.distance(), taken, visitor);
      }
    }
    return LevelMap.NO_CELL;
  }

  private void expand(int cell, long distance, long taken, Visitor visitor) {
    search.countExpansions(1, 2L * map.stepsPerMove);
    for (int step = 0; step < Step.STRAIGHT; step++) {
      int to = map.move(cell, step, taken);
      if (to == LevelMap.NO_CELL) {
        continue;
      }
      if (map.brakingItems != 0 && to - map.offset(step) != cell && map.isGate(to)) {
        visitor.brake(to, step, distance + map.costAt(to - map.offset(step)));
      }
      if (marks[to] < REACHED) {
        marks[to] |= (byte) (REACHED | step << ARRIVAL_SHIFT);
        marks[cell] |= (byte) (1 << step);
        lowest = Math.min(lowest, to);
        highest = Math.max(highest, to);
        frontier.add(to, distance + map.costAt(to));
      }
    }
  }

  /** The moves to a cell that the last run reached, last one first. */
  int[] movesBackFrom(int end) {
    IntStream.Builder moves = IntStream.builder();
    int cell = end;
    do {
      int step = marks[cell] >> ARRIVAL_SHIFT & 3;
      moves.add(step);
      search.budget().reserve(2 * Integer.BYTES);
      // A slide could have begun on any cell of its line. Only one of them reached a new cell.
      cell = map.throughPortal(cell);
      do {
        cell -= map.offset(step);
      } while ((marks[cell] & 1 << step) == 0);
    } while (cell != origin);
    return moves.build().toArray();
  }
}
