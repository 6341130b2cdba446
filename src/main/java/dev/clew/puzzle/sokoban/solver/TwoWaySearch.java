package dev.clew.puzzle.sokoban.solver;

import static dev.clew.puzzle.sokoban.solver.PushNodes.NONE;

import dev.clew.puzzle.sokoban.board.CellPacking;
import dev.clew.puzzle.sokoban.board.Heading;
import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.board.Position;
import dev.clew.puzzle.sokoban.board.Warehouse;
import dev.clew.puzzle.sokoban.pruning.FloorSymmetries;
import dev.clew.search.budget.Budget;
import dev.clew.search.matching.Matching;

/**
 * Best-first search by pushes from the start and by pulls from the goal. A subclass gives the
 * order.
 *
 * <p>A node is reached by a push or a pull, with the walk before it. Visiting a node finds the
 * player's walks, and so compares it with every other node of the same boxes: one from the other
 * end that the player can walk to is a solution, and one from the same end may make either of the
 * two needless.
 */
abstract sealed class TwoWaySearch permits TwoWayAStar, WeightedSearch {
  private static final int LOOKUP_STEPS = 8;

  final SharedSolve shared;
  final Budget budget;
  final SearchEnd forward;
  final SearchEnd backward;
  final BoxSets sets;
  final PushNodes nodes;

  private final CellPacking packing;
  private final long[] boxes;

  TwoWaySearch(SharedSolve shared) {
    this.shared = shared;
    budget = shared.search.budget();
    forward = new SearchEnd(Heading.PUSH, shared);
    backward = new SearchEnd(Heading.PULL, shared);
    packing = new CellPacking(shared.start.warehouse());
    boxes = new long[packing.words()];
    sets = new BoxSets(boxes.length, budget);
    nodes = new PushNodes(budget);
  }

  /** Puts a node in its end's queue. The move that reached it is still one of that end's moves. */
  abstract void open(int node, int move, SearchEnd end);

  /** Whether a way of this cost to a position makes a way of another cost to it needless. */
  abstract boolean supersedes(long cost, long otherCost);

  /** Opens the start, and the goal with the player beside each box. */
  final void openEnds() {
    Position start = shared.start;
    Warehouse warehouse = start.warehouse();
    int first = endSet(start.boxes(), Heading.PUSH);
    for (int symmetry = 0; symmetry < shared.symmetries.count(); symmetry++) {
      reach(first, forward, start.player(), 0, NONE, 0, symmetry);
    }
    int goal = endSet(warehouse.targets(), Heading.PULL);
    for (int target : warehouse.targets()) {
      for (int direction = 0; direction < Lurd.DIRECTIONS; direction++) {
        int cell = target + warehouse.offset(direction);
        if (warehouse.isFloor(cell) && !warehouse.isTarget(cell)) {
          reach(goal, backward, cell, 0, NONE, 0, FloorSymmetries.IDENTITY);
        }
      }
    }
  }

  private int endSet(int[] cells, Heading heading) {
    int set = sets.idOf(packing.pack(0, cells));
    sets.setBound(set, heading, shared.distances.firstBound());
    sets.setBound(set, heading.reverse(), 0);
    return set;
  }

  /** Closes a node and loads it into its end. False where it need not be expanded. */
  final boolean visit(int node, SearchEnd end) {
    if (nodes.isClosed(node)) {
      budget.spend(1);
      return false;
    }
    nodes.close(node);
    int set = nodes.set(node);
    long cost = nodes.cost(node);
    sets.read(set, boxes);
    end.load(boxes, nodes.player(node));
    for (int other = sets.newestNode(set); other != NONE; other = nodes.next(other)) {
      if (other != node && end.reach.reaches(nodes.player(other))) {
        int walk = shared.objective.costOfWalk(end.reach.stepsTo(nodes.player(other)));
        if (nodes.heading(other) != end.heading) {
          meet(end == forward ? node : other, end == forward ? other : node, walk);
        } else if (nodes.isExpanded(other) && supersedes(nodes.cost(other) + walk, cost)) {
          return false;
        } else if (cost + walk <= nodes.cost(other)) {
          nodes.close(other);
        }
      }
    }
    nodes.markExpanded(node);
    shared.search.countExpansions(1, LOOKUP_STEPS);
    return true;
  }

  private void meet(int pushed, int pulled, int walk) {
    if (nodes.cost(pushed) + walk + nodes.cost(pulled) < shared.bestCost()) {
      shared.offer(nodes, pushed, pulled);
    }
  }

  final void generateAll(int parent, int count, SearchEnd end) {
    for (int place = 0; place < count; place++) {
      generate(parent, end.moves[place], end);
    }
  }

  /** Opens the child of the visited node by a move. False if it is of no use. */
  final boolean generate(int parent, int move, SearchEnd end) {
    boolean opened = false;
    for (int rest = end.symmetriesAfter(move); rest != 0; rest &= rest - 1) {
      opened |= generateImage(parent, move, Integer.numberOfTrailingZeros(rest), end);
    }
    return opened;
  }

  private boolean generateImage(int parent, int move, int symmetry, SearchEnd end) {
    if (!end.packAfter(move, symmetry, boxes)) {
      return false;
    }
    budget.spend(LOOKUP_STEPS);
    int set = sets.idOf(boxes);
    int ahead = boundOf(set, end.heading, move, end);
    long cost = nodes.cost(parent) + shared.objective.costOfWalk(end.walkBefore(move)) + 1;
    return ahead != Matching.IMPOSSIBLE
        && cost + ahead < shared.bestCost()
        && reach(set, end, end.playerAfter(move), cost, parent, move, symmetry);
  }

  /** A set's matching bound. The move that leads to the set gives it, if it is not yet known. */
  final int boundOf(int set, Heading toward, int move, SearchEnd end) {
    int bound = sets.bound(set, toward);
    if (bound == BoxSets.UNKNOWN) {
      bound = end.boundAfter(move, toward);
      sets.setBound(set, toward, bound);
    }
    return bound;
  }

  /** The set is already the image under the symmetry, and the cell is not. */
  private boolean reach(
      int set, SearchEnd end, int cell, long cost, int parent, int move, int symmetry) {
    int player = shared.symmetries.imageOf(cell, symmetry);
    int node = sets.newestNode(set);
    while (node != NONE && (nodes.player(node) != player || nodes.heading(node) != end.heading)) {
      node = nodes.next(node);
    }
    if (node == NONE) {
      node = nodes.add(set, sets.newestNode(set));
      sets.setNewestNode(set, node);
    } else if (supersedes(nodes.cost(node), cost)) {
      return false;
    }
    nodes.reach(node, end.heading, player, cost, parent, move, symmetry);
    open(node, move, end);
    return true;
  }
}
