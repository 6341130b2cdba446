package dev.clew.puzzle.maze;

import dev.clew.puzzle.Scene.Cell;
import dev.clew.puzzle.maze.grid.BitLines;
import dev.clew.puzzle.maze.grid.Metric;
import dev.clew.puzzle.maze.grid.Step;
import dev.clew.puzzle.maze.grid.Trip;
import dev.clew.search.Search;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.search.store.DenseQueue;
import org.jspecify.annotations.Nullable;

/** A maze for the general algorithms. A state is a cell's number in {@link BitLines} of rows. */
final class MazeSpace implements StateSpace {
  private final Trip trip;
  private final Search search;
  private final BitLines lines;
  private final Metric metric;
  private final boolean weighted;
  private final long[] start;
  private final long @Nullable [] goal;

  MazeSpace(Trip trip, Search search) {
    this.trip = trip;
    this.search = search;
    lines = BitLines.rowsOf(trip.grid().cells, search.budget());
    metric = trip.grid().metric;
    weighted = trip.grid().weighted;
    start = new long[] {lines.cell(trip.start().row(), trip.start().col())};
    Cell first = trip.goals().first();
    goal = trip.goals().isSingle() ? new long[] {lines.cell(first.row(), first.col())} : null;
  }

  @Override
  public long[] start() {
    return start;
  }

  @Override
  public long @Nullable [] goal() {
    return goal;
  }

  @Override
  public boolean isGoal(long[] states, int at) {
    int cell = (int) states[at];
    return trip.goals().contains(lines.lineOf(cell), lines.positionOf(cell));
  }

  @Override
  public boolean isReversible() {
    return true;
  }

  @Override
  public int maxBranching() {
    return trip.grid().diagonal ? Step.ALL : Step.STRAIGHT;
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
    lines.markWalls(marks, search.budget());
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
    int legal = Step.legalAmong(lines.openAround(cell), trip.grid().diagonal);
    int count = 0;
    for (int code = 0; code < maxBranching(); code++) {
      Step step = Step.of(code);
      if ((legal & step.bit()) != 0) {
        children.states[count] = state + lines.offset(step);
        children.moves[count] = code;
        children.costs[count++] =
            trip.grid().costAt(row + step.down, col + step.right) * metric.lengthOf(step);
      }
    }
    return count;
  }

  @Override
  public long heuristic(long[] states, int at) {
    int cell = (int) states[at];
    return trip.grid().costs.leastCost()
        * trip.goals().distanceFrom(lines.lineOf(cell), lines.positionOf(cell), metric);
  }
}
