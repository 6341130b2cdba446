package dev.clew.puzzle.maze;

import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.store.DenseQueue;

/** A maze for the general algorithms. A state is a cell's number in {@link Lines} of rows. */
final class MazeSpace implements StateSpace {
  private final Maze maze;
  private final Search search;
  private final Lines lines;
  private final Metric metric;
  private final boolean weighted;
  private final long[] start;
  private final long[] goal;

  MazeSpace(Maze maze, Search search) {
    this.maze = maze;
    this.search = search;
    lines = Lines.rowsOf(maze.grid.blocks, search);
    metric = maze.metric();
    weighted = maze.weighted;
    start = new long[] {lines.cell(maze.start.row(), maze.start.col())};
    goal = new long[] {lines.cell(maze.goal.row(), maze.goal.col())};
  }

  @Override
  public long[] start() {
    return start;
  }

  @Override
  public long[] goal() {
    return goal;
  }

  @Override
  public boolean isReversible() {
    return true;
  }

  @Override
  public int maxBranching() {
    return maze.diagonal ? Step.ALL : Step.STRAIGHT;
  }

  @Override
  public int denseSize() {
    return lines.size();
  }

  @Override
  public int expand(long[] state, Successors children) {
    int cell = (int) state[0];
    if (weighted) {
      return expandWithCosts(cell, children);
    }
    int count = addIfOpen(cell - lines.pitch, Step.U.code, children, 0);
    count = addIfOpen(cell + lines.pitch, Step.D.code, children, count);
    count = addIfOpen(cell - 1, Step.L.code, children, count);
    return addIfOpen(cell + 1, Step.R.code, children, count);
  }

  @Override
  public void markBlocked(byte[] marks) {
    lines.markWalls(marks, search);
  }

  /** Only searches that count moves use this, so there are no diagonal steps. */
  @Override
  public void expandAll(DenseQueue queue, int from, int to, Successors scratch) {
    // Local copies, which the JIT keeps in registers.
    byte[] marks = queue.marks;
    int[] front = queue.front;
    int[] newest = queue.newest;
    byte mark = queue.mark;
    int size = queue.size;
    int pitch = lines.pitch;
    for (int place = from; place < to; place++) {
      int cell = front[place];
      size = DenseQueue.reach(cell - pitch, marks, mark, newest, size);
      size = DenseQueue.reach(cell + pitch, marks, mark, newest, size);
      size = DenseQueue.reach(cell - 1, marks, mark, newest, size);
      size = DenseQueue.reach(cell + 1, marks, mark, newest, size);
    }
    queue.size = size;
  }

  /** Writes the child in any case, because a branch on a wall is hard to predict. */
  private int addIfOpen(int cell, int move, Successors children, int count) {
    children.states[count] = cell;
    children.moves[count] = move;
    return count + lines.bit(cell);
  }

  private int expandWithCosts(long state, Successors children) {
    int cell = (int) state;
    int row = lines.lineOf(cell);
    int col = lines.positionOf(cell);
    int count = 0;
    for (int code = 0; code < maxBranching(); code++) {
      Step step = Step.of(code);
      if (lines.allows(cell, step)) {
        children.states[count] = state + lines.offset(step);
        children.moves[count] = code;
        children.costs[count++] =
            maze.grid.costAt(row + step.down, col + step.right) * metric.lengthOf(step);
      }
    }
    return count;
  }

  @Override
  public long heuristic(long[] states, int at) {
    int cell = (int) states[at];
    return maze.grid.legend.leastCost()
        * metric.across(
            maze.goal.row() - lines.lineOf(cell), maze.goal.col() - lines.positionOf(cell));
  }
}
