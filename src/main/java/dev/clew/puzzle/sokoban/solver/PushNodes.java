package dev.clew.puzzle.sokoban.solver;

import dev.clew.puzzle.sokoban.board.Heading;
import dev.clew.search.budget.Budget;
import dev.clew.search.store.PagedLongs;

/**
 * The nodes of a search over pushes and pulls. A node is a numbered set of boxes with the cell
 * where the last push or pull left the player. The nodes of one set are chained, newest first.
 *
 * <pre>
 * word 0:  | set: 32 | next node of the set: 32 |
 * word 1:  | cost: 48 | player: 13 | reached by a pull | expanded | closed |
 * word 2:  | move: 32 | parent: 32 |
 * </pre>
 */
final class PushNodes {
  static final int NONE = 0;

  private static final int WORDS = 3;
  private static final long CLOSED = 1;
  private static final long EXPANDED = 2;
  private static final long PULLED = 4;

  private final PagedLongs nodes;
  private int size = 1;

  PushNodes(Budget budget) {
    nodes = new PagedLongs(budget);
  }

  int add(int set, int next) {
    nodes.set(WORDS * size, (long) set << 32 | next);
    return size++;
  }

  /** Records the best way known to a node, and opens it. */
  void reach(int node, Heading heading, int player, long cost, int parent, int move) {
    nodes.set(
        WORDS * node + 1, cost << 16 | (long) player << 3 | (heading == Heading.PULL ? PULLED : 0));
    nodes.set(WORDS * node + 2, (long) move << 32 | parent);
  }

  void close(int node) {
    nodes.set(WORDS * node + 1, nodes.get(WORDS * node + 1) | CLOSED);
  }

  void reopen(int node) {
    nodes.set(WORDS * node + 1, nodes.get(WORDS * node + 1) & ~CLOSED);
  }

  void markExpanded(int node) {
    nodes.set(WORDS * node + 1, nodes.get(WORDS * node + 1) | EXPANDED);
  }

  boolean isExpanded(int node) {
    return (nodes.get(WORDS * node + 1) & EXPANDED) != 0;
  }

  boolean isClosed(int node) {
    return (nodes.get(WORDS * node + 1) & CLOSED) != 0;
  }

  int set(int node) {
    return (int) (nodes.get(WORDS * node) >>> 32);
  }

  int next(int node) {
    return (int) nodes.get(WORDS * node);
  }

  long cost(int node) {
    return nodes.get(WORDS * node + 1) >>> 16;
  }

  int player(int node) {
    return (char) nodes.get(WORDS * node + 1) >>> 3;
  }

  Heading heading(int node) {
    return (nodes.get(WORDS * node + 1) & PULLED) == 0 ? Heading.PUSH : Heading.PULL;
  }

  /** The moves that led to a node, last first. */
  int[] traceBack(int node) {
    int length = 0;
    for (int at = node; parent(at) != NONE; at = parent(at)) {
      length++;
    }
    int[] moves = new int[length];
    for (int step = 0, at = node; step < length; step++, at = parent(at)) {
      moves[step] = (int) (nodes.get(WORDS * at + 2) >>> 32);
    }
    return moves;
  }

  private int parent(int node) {
    return (int) nodes.get(WORDS * node + 2);
  }
}
