package dev.clew.solve.task;

import dev.clew.puzzle.GridWalk;
import dev.clew.puzzle.Scene;
import dev.clew.search.StateSpace;
import dev.clew.search.Successors;
import dev.clew.solve.result.Part;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A maze's state space that notes where the player stands at each expansion. */
final class Trace implements StateSpace {
  /** So many cells still fit a Kafka record of the usual megabyte. */
  static final int MOST_CELLS = 50_000;

  private final GridWalk maze;
  private final StateSpace space;
  private final IntStream.Builder cells = IntStream.builder();
  private int count;

  Trace(GridWalk maze, StateSpace space) {
    this.maze = maze;
    this.space = space;
  }

  /**
   * The cells of the first so many expansions. Any later ones came from the algorithm retracing its
   * solution, and are no part of the search.
   */
  Part.Visited visited(long expanded) {
    return new Part.Visited(cells.build().limit(2 * expanded).toArray());
  }

  @Override
  public int expand(long[] state, Successors children) {
    if (count < MOST_CELLS) {
      Scene.Cell cell = maze.cellOf(state);
      cells.add(cell.row()).add(cell.col());
      count++;
    }
    return space.expand(state, children);
  }

  @Override
  public long[] start() {
    return space.start();
  }

  @Override
  public long @Nullable [] goal() {
    return space.goal();
  }

  @Override
  public boolean isGoal(long[] states, int at) {
    return space.isGoal(states, at);
  }

  @Override
  public boolean isReversible() {
    return space.isReversible();
  }

  @Override
  public int maxBranching() {
    return space.maxBranching();
  }

  @Override
  public long heuristic(long[] states, int at) {
    return space.heuristic(states, at);
  }

  @Override
  public int words() {
    return space.words();
  }

  @Override
  public int denseSize() {
    return space.denseSize();
  }
}
