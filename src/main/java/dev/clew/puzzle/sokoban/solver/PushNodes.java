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
 * word 2:  | symmetry: 16 | move: 16 | parent: 32 |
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
  void reach(int node, Heading heading, int player, long cost, int parent, int move, int symmetry) {
    nodes.set(
        WORDS * node + 1, cost << 16 | (long) player << 3 | (heading == Heading.PULL ? PULLED : 0));
    nodes.set(WORDS * node + 2, (long) symmetry << 48 | (long) move << 32 | parent);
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

  /** The move from its parent, on the parent's board. */
  int move(int node) {
    return (char) (nodes.get(WORDS * node + 2) >>> 32);
  }

  /** What turned the result of that move into this node. */
  int symmetry(int node) {
    return (int) (nodes.get(WORDS * node + 2) >>> 48);
  }

  int parent(int node) {
    return (int) nodes.get(WORDS * node + 2);
  }
}
