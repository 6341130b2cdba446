package dev.clew.puzzle.maze.subgoal;

import static dev.clew.puzzle.maze.subgoal.PathTree.UNREACHED;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.astar.CornerPath;
import dev.clew.puzzle.maze.astar.ExactCosts;
import dev.clew.puzzle.maze.astar.Growth;
import dev.clew.puzzle.maze.astar.RadixHeap;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Goals;
import dev.clew.puzzle.maze.grid.Metric;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.puzzle.maze.jump.LastJump;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shortest way over cells of one cost, through a {@link Hierarchy}. Both ends climb to the
 * core, and A* crosses it with {@link CoreLandmarks}. One instance serves any number of trips on
 * its map.
 */
public final class HierarchySearch {
  /** About what building it and its first landmarks takes, for each subgoal. */
  public static final int STEPS_PER_SUBGOAL = 100;

  public static final int STEPS_PER_NODE = Hierarchy.STEPS_PER_NODE;

  private final Metric metric;
  private final boolean diagonal;
  private final BitLines rows;
  private final BitLines columns;
  private final SubgoalScanner scanner;
  private final Hierarchy graph;
  private final CoreLandmarks landmarks;
  private final PathTree fromStart;
  private final PathTree toGoal;
  private final RadixHeap frontier;
  private final Budget budget;

  /** The nodes of a way that have yet to be written, the one nearest the goal on top. */
  private int[] unwritten = new int[64];

  // The best whole way of this trip so far: its length, and where its two halves meet.
  private long bestLength;
  private int meeting;

  /** It leaves reserved only what it keeps. */
  public HierarchySearch(ExactCosts costs, BitLines rows, Budget budget) {
    this.metric = costs.metric;
    this.diagonal = costs.grid.diagonal;
    this.rows = rows;
    this.columns = diagonal ? BitLines.columnsOf(costs.grid.cells, budget) : rows;
    this.budget = budget;
    scanner = new SubgoalScanner(costs.grid, rows, columns, budget);
    graph = budget.scoped(() -> new Hierarchy(scanner, metric, budget));
    budget.reserve(graph.bytes());
    landmarks = new CoreLandmarks(graph, budget);
    fromStart = new PathTree(graph.size(), budget);
    toGoal = new PathTree(graph.size(), budget);
    frontier = new RadixHeap(budget);
  }

  public int landmarks() {
    return landmarks.size();
  }

  public long stepsPerLandmark() {
    return (long) graph.coreSize * STEPS_PER_NODE;
  }

  /** Adds at most this many within these bytes, and tells whether it added any. */
  public boolean addLandmarks(int wanted, long bytes) {
    long count = graph.coreSize == 0 ? 0 : Math.min(wanted, bytes / landmarks.bytesEach());
    for (int added = 0; added < count; added++) {
      landmarks.add(frontier);
    }
    return count > 0;
  }

  /** The shortest way, or null where there is none. */
  public @Nullable CornerPath solve(Trip trip, Search search) {
    bestLength = UNREACHED;
    Cell inSight = nearestInSight(trip);
    meeting = -1;
    fromStart.clear();
    toGoal.clear();
    climb(trip.goals().cells(), toGoal, search);
    climb(List.of(trip.start()), fromStart, search);
    crossCore(trip.goals(), search);
    CornerPath.Backward way = meeting >= 0 ? trace(trip.goals().cells()) : null;
    if (way == null && inSight != null) {
      way = new CornerPath.Backward(inSight, budget);
    }
    if (way == null) {
      return null;
    }
    way.jumpsFrom(trip.start().row(), trip.start().col(), diagonal);
    return way.finish();
  }

  /** A way that passes no subgoal is not in the graph. */
  private @Nullable Cell nearestInSight(Trip trip) {
    Cell start = trip.start();
    Cell nearest = null;
    for (Cell goal : trip.goals().cells()) {
      long length = metric.across(goal.row() - start.row(), goal.col() - start.col());
      if (length < bestLength
          && new LastJump(goal, rows, columns, diagonal, budget)
              .leadsFrom(start.row(), start.col())) {
        bestLength = length;
        nearest = goal;
      }
    }
    return nearest;
  }

  /**
   * Dijkstra's algorithm from some cells, as far as the core. A node that is entered straight from
   * one of them has that cell's index plus the graph's size for its parent.
   */
  private void climb(List<Cell> ends, PathTree tree, Search search) {
    frontier.clear();
    for (int end = 0; end < ends.size(); end++) {
      Cell cell = ends.get(end);
      for (int at = scanner.entriesFrom(cell) - 1; at >= 0; at--) {
        int node = graph.nodeOf(scanner.found[at]);
        long length = metric.across(graph.rowOf(node) - cell.row(), graph.colOf(node) - cell.col());
        climbTo(node, length, graph.size() + end, tree);
      }
    }
    while (!frontier.isEmpty()) {
      int node = frontier.removeLeast();
      if (tree.settle(node)) {
        search.countExpansions(1, graph.stepsToExpand(node));
        noteMeeting(node);
        for (int at = graph.firsts[node], end = graph.firsts[node + 1]; at < end; at++) {
          long edge = graph.edges[at];
          climbTo(Edge.target(edge), tree.lengths[node] + Edge.length(edge), node, tree);
        }
      }
    }
  }

  private void climbTo(int node, long length, int parent, PathTree tree) {
    if (length < tree.lengths[node] && length < bestLength) {
      tree.improve(node, length, parent);
      if (node >= graph.coreSize) {
        frontier.add(length, node);
      }
    }
  }

  private void noteMeeting(int node) {
    long length = fromStart.lengths[node] + toGoal.lengths[node];
    if (length < bestLength) {
      bestLength = length;
      meeting = node;
    }
  }

  private void crossCore(Goals goals, Search search) {
    int nearStart = firstInCore(fromStart);
    if (nearStart < 0 || firstInCore(toGoal) < 0) {
      return;
    }
    landmarks.aim(nearStart, toGoal);
    frontier.clear();
    for (int at = 0; at < fromStart.reachedCount; at++) {
      if (fromStart.reached[at] < graph.coreSize) {
        queue(fromStart.reached[at], goals);
      }
    }
    while (!frontier.isEmpty()) {
      int node = frontier.removeLeast();
      if (frontier.lastKey() >= bestLength) {
        return;
      }
      if (fromStart.settle(node)) {
        search.countExpansions(1, graph.stepsToExpand(node));
        noteMeeting(node);
        expand(node, goals);
      }
    }
  }

  private int firstInCore(PathTree tree) {
    for (int at = 0; at < tree.reachedCount; at++) {
      if (tree.reached[at] < graph.coreSize) {
        return tree.reached[at];
      }
    }
    return -1;
  }

  private void expand(int node, Goals goals) {
    long[] lengths = fromStart.lengths;
    long soFar = lengths[node];
    for (int at = graph.firsts[node], end = graph.firsts[node + 1]; at < end; at++) {
      int next = Edge.target(graph.edges[at]);
      long length = soFar + Edge.length(graph.edges[at]);
      if (length < lengths[next]) {
        fromStart.improve(next, length, node);
        queue(next, goals);
      }
    }
  }

  private void queue(int node, Goals goals) {
    long direct = goals.distanceFrom(graph.rowOf(node), graph.colOf(node), metric);
    long key = fromStart.lengths[node] + landmarks.raise(direct, node);
    if (key < bestLength) {
      frontier.add(key, node);
    }
  }

  /** The way from its goal back to its first subgoal, with every shortcut unpacked. */
  private CornerPath.Backward trace(List<Cell> goals) {
    int count = 0;
    for (int node = meeting; node < graph.size(); node = fromStart.parentOf(node)) {
      count++;
    }
    for (int node = meeting, at = count; at > 0; node = fromStart.parentOf(node)) {
      put(--at, node);
    }
    int onward = toGoal.parentOf(meeting);
    for (; onward < graph.size(); onward = toGoal.parentOf(onward)) {
      put(count++, onward);
    }
    CornerPath.Backward way = new CornerPath.Backward(goals.get(onward - graph.size()), budget);
    for (int written = -1; count > 0; ) {
      int next = unwritten[count - 1];
      int middle = written < 0 ? -1 : graph.middleOf(written, next);
      if (middle >= 0) {
        put(count++, middle);
      } else {
        way.jumpsFrom(graph.rowOf(next), graph.colOf(next), diagonal);
        written = unwritten[--count];
      }
    }
    return way;
  }

  private void put(int at, int node) {
    while (at >= unwritten.length) {
      unwritten = Growth.doubled(unwritten, budget);
    }
    unwritten[at] = node;
  }
}
