package dev.clew.puzzle.sokoban.solver;

import dev.clew.puzzle.sokoban.board.CellPacking;
import dev.clew.puzzle.sokoban.board.Deadlocks;
import dev.clew.puzzle.sokoban.board.Heading;
import dev.clew.puzzle.sokoban.board.Lurd;
import dev.clew.puzzle.sokoban.board.Objective;
import dev.clew.puzzle.sokoban.board.Placement;
import dev.clew.puzzle.sokoban.board.PlayerReach;
import dev.clew.puzzle.sokoban.board.PushBoard;
import dev.clew.puzzle.sokoban.board.Walks;
import dev.clew.puzzle.sokoban.board.Warehouse;
import dev.clew.search.Bounds;
import dev.clew.search.Outcome;
import dev.clew.search.Search;
import dev.clew.search.budget.Budget;
import dev.clew.search.matching.Matching;
import dev.clew.search.store.HashedIndex;
import dev.clew.search.store.PagedHeap;
import dev.clew.search.store.PagedLongs;

final class TwoWayAStar {
  private static final Heading[] HEADINGS = Heading.values();
  private static final int STEPS_PER_CHILD = 12;

  private final Placement start;
  private final Objective objective;
  private final Search search;
  private final Budget budget;
  private final Bounds bounds;
  private final Warehouse warehouse;
  private final PushBoard board;
  private final PlayerReach reach;
  private final Deadlocks deadlocks;
  private final Corrals corrals;
  private final CellPacking packing;
  private final MatchingBound[] matchings;
  private final HashedIndex sets;
  private final PagedLongs setFacts;
  private final PushNodes nodes;
  private final PagedHeap[] open;
  private final long[] openCount = new long[2];
  private final long[] key;
  private final int[] moves;
  private final int parity;
  private long upper = Long.MAX_VALUE;
  private int[] best;

  TwoWayAStar(Placement start, Objective objective, Search search) {
    this.start = start;
    this.objective = objective;
    this.search = search;
    budget = search.budget();
    bounds = search.bounds();
    warehouse = start.warehouse();
    board = new PushBoard(start);
    reach = new PlayerReach(board);
    deadlocks = new Deadlocks(board);
    corrals = new Corrals(board, reach);
    packing = new CellPacking(warehouse);
    matchings =
        new MatchingBound[] {
          new MatchingBound(board, warehouse.targets(), Heading.PUSH, budget),
          new MatchingBound(board, start.boxes(), Heading.PULL, budget)
        };
    sets = new HashedIndex(packing.words(), budget);
    setFacts = new PagedLongs(budget);
    nodes = new PushNodes(budget);
    open = new PagedHeap[] {new PagedHeap(budget), new PagedHeap(budget)};
    key = new long[packing.words()];
    moves = new int[Lurd.DIRECTIONS * start.boxes().length];
    parity = matchings[0].follow();
  }

  Outcome solve() {
    search.using("two-way A*");
    if (parity == Matching.IMPOSSIBLE) {
      return new Outcome.Unsolvable("the boxes cannot each be given a target that they can reach");
    }
    int first = sets.idOf(packing.pack(0, start.boxes()), 0);
    setBounds(first, 0, parity, 0);
    reach(first, 0, start.player(), 0, PushNodes.NONE, 0);
    int last = sets.idOf(packing.pack(0, warehouse.targets()), 0);
    setBounds(last, 1, parity, 0);
    for (int target : warehouse.targets()) {
      for (int direction = 0; direction < Lurd.DIRECTIONS; direction++) {
        int cell = target + warehouse.offset(direction);
        if (warehouse.isFloor(cell) && !warehouse.isTarget(cell)) {
          reach(last, 1, cell, 0, PushNodes.NONE, 0);
        }
      }
    }
    while (!open[0].isEmpty() && !open[1].isEmpty()) {
      long bound = (open[0].leastKey() + open[1].leastKey() + 1) / 2;
      bound += objective == Objective.PUSHES ? (bound ^ parity) & 1 : 0;
      if (bound >= upper) {
        break;
      }
      if (bounds.rulesOut(bound)) {
        return new Outcome.OverMaxMoves();
      }
      int side = openCount[0] <= openCount[1] ? 0 : 1;
      openCount[side]--;
      int node = (int) open[side].removeLeast();
      if (!nodes.isClosed(node)) {
        expand(node, side);
      }
    }
    return best == null ? Outcome.exhausted() : Outcome.optimal(best);
  }

  private void expand(int node, int side) {
    int set = nodes.set(node);
    sets.read(set, key);
    board.load(packing, key, 0);
    budget.spend(reach.walkFrom(nodes.player(node)));
    boolean dominated = compareWithinSet(node, side);
    nodes.close(node);
    if (dominated) {
      return;
    }
    Heading heading = HEADINGS[side];
    int count = reach.listMoves(heading, moves);
    if (heading == Heading.PUSH) {
      count = corrals.prune(moves, count, objective);
    }
    search.countExpansions(1, (count + 1L) * STEPS_PER_CHILD);
    long cost = nodes.cost(node);
    for (int child = 0; child < count; child++) {
      int box = Lurd.boxOf(moves[child]);
      int offset = warehouse.offset(Lurd.directionOf(moves[child]));
      int childSet = setAfter(box, box + offset, side);
      if (childSet >= 0) {
        int walk = objective.costOfWalk(reach.stepsTo(heading.playerBefore(box, offset)));
        reach(
            childSet, side, heading.playerAfter(box, offset), cost + walk + 1, node, moves[child]);
      }
    }
  }

  private boolean compareWithinSet(int node, int side) {
    long cost = nodes.cost(node);
    for (int other = newestNode(nodes.set(node));
        other != PushNodes.NONE;
        other = nodes.next(other)) {
      if (other == node || !reach.reaches(nodes.player(other))) {
        continue;
      }
      int walk = objective.costOfWalk(reach.stepsTo(nodes.player(other)));
      if (nodes.side(other) != side) {
        meet(side == 0 ? node : other, side == 0 ? other : node, cost + walk + nodes.cost(other));
      } else if (nodes.isClosed(other) && nodes.cost(other) + walk <= cost) {
        return true;
      }
    }
    for (int other = newestNode(nodes.set(node));
        other != PushNodes.NONE;
        other = nodes.next(other)) {
      if (nodes.side(other) == side
          && reach.reaches(nodes.player(other))
          && cost + objective.costOfWalk(reach.stepsTo(nodes.player(other))) <= nodes.cost(other)) {
        nodes.close(other);
      }
    }
    return false;
  }

  private void meet(int forward, int backward, long cost) {
    if (cost < upper) {
      int[] steps =
          Walks.stepsThroughMeeting(
              start, nodes.traceBack(forward, budget), nodes.traceBack(backward, budget), budget);
      best = steps;
      upper = objective.costOf(steps);
      bounds.offer(steps, upper);
    }
  }

  private int setAfter(int from, int to, int side) {
    if (warehouse.isDeadSquare(to)) {
      return -1;
    }
    board.moveBox(from, to);
    boolean lost = side == 0 && deadlocks.isLostByPushTo(to);
    packing.pack(0, board.boxes(), key, 0);
    board.moveBox(to, from);
    if (lost) {
      return -1;
    }
    int known = sets.size();
    int set = sets.idOf(key, 0);
    if (set == known) {
      matchings[side].follow();
      int ahead = matchings[side].afterMove(from, to);
      int behind = 0;
      if (ahead != Matching.IMPOSSIBLE) {
        matchings[1 - side].follow();
        behind = matchings[1 - side].afterMove(from, to);
      }
      setBounds(set, side, ahead, behind);
    }
    return boundOf(set, side) == Matching.IMPOSSIBLE ? -1 : set;
  }

  private void reach(int set, int side, int player, long cost, int parent, int move) {
    int node = newestNode(set);
    while (node != PushNodes.NONE && (nodes.player(node) != player || nodes.side(node) != side)) {
      node = nodes.next(node);
    }
    if (node == PushNodes.NONE) {
      node = nodes.add(set, newestNode(set));
      setFacts.set(2 * set + 1, node);
    } else if (nodes.cost(node) <= cost) {
      return;
    }
    nodes.reach(node, side, player, cost, parent, move);
    long ahead = boundOf(set, side);
    open[side].add(2 * cost + ahead - boundOf(set, 1 - side), ahead << 32 | node);
    openCount[side]++;
  }

  private void setBounds(int set, int side, long ahead, long behind) {
    setFacts.set(2 * set, ahead << 32 * side | behind << 32 * (1 - side));
  }

  private int boundOf(int set, int side) {
    return (int) (setFacts.get(2 * set) >>> 32 * side);
  }

  private int newestNode(int set) {
    return (int) setFacts.get(2 * set + 1);
  }
}
