package dev.clew.search.algorithm;

import dev.clew.search.GoalTest;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.store.PagedLongs;

/**
 * The explicit stack under every depth-first method: the state in hand, the moves that led to it,
 * and the children put aside for later. The child put aside last is visited first.
 */
final class DepthFirstStack {
  final Successors children;
  final long[] state;

  private final StateSpace space;
  private final Search search;
  private final GoalTest goal;

  /** For each waiting state: {@code | depth: 32, move: 32 | cost | the state's words ... |}. */
  private final PagedLongs waiting;

  private final PagedLongs movesByDepth;
  private int top;
  private int depth;
  private long cost;

  DepthFirstStack(StateSpace space, Search search) {
    this.space = space;
    this.search = search;
    this.goal = new GoalTest(space);
    this.children = new Successors(space);
    this.state = new long[space.words()];
    this.waiting = new PagedLongs(search.budget());
    this.movesByDepth = new PagedLongs(search.budget());
    restart();
  }

  /** Makes the start the next state. */
  void restart() {
    top = 0;
    push(0, 0, 0, space.start(), 0);
  }

  /** Moves to the next waiting state, backtracking as far as that takes. False if none is left. */
  boolean next() {
    if (top == 0) {
      return false;
    }
    top -= state.length + 2;
    long depthAndMove = waiting.get(top);
    depth = (int) (depthAndMove >>> 32);
    movesByDepth.set(depth, depthAndMove);
    cost = waiting.get(top + 1);
    waiting.read(top + 2, state);
    search.budget().spend(1);
    return true;
  }

  /** Fills {@link #children} for the state in hand, and returns their number. */
  int expand() {
    int count = space.expand(state, children);
    search.countExpansion(count);
    return count;
  }

  void visitLater(int child) {
    push(depth + 1, children.moves[child], costOf(child), children.states, child * state.length);
  }

  private void push(int atDepth, int move, long atCost, long[] states, int at) {
    waiting.set(top, (long) atDepth << 32 | Integer.toUnsignedLong(move));
    waiting.set(top + 1, atCost);
    waiting.write(top + 2, states, at, state.length);
    top += state.length + 2;
  }

  long costOf(int child) {
    return cost + children.costs[child];
  }

  boolean isAtGoal() {
    return goal.test(state, 0);
  }

  int depth() {
    return depth;
  }

  /** The moves from the start to the state in hand. */
  int[] moves() {
    int[] moves = search.budget().newInts(depth);
    for (int step = 0; step < depth; step++) {
      moves[step] = (int) movesByDepth.get(step + 1);
      search.budget().spend(1);
    }
    return moves;
  }
}
